"""The commands, run as a script would run them."""

import csv
import json
import os
import pty
import re
import subprocess
import unittest

from shell import PONG, ROOT, ShellTest


class CommandLine(ShellTest):
    def test_a_seed_decides_the_game_and_a_random_one_is_reported(self) -> None:
        first = self.summary("simulate")
        self.assertEqual(self.summary(f"simulate --seed {first['seed']}"), first)
        self.assertNotEqual(self.summary(f"simulate --seed {first['seed'] + 1}")["hash"], first["hash"])
        self.assertEqual(set(first), set("court seed games unfinished wins points returns longest_rally ticks hash".split()))

    def test_games_have_consecutive_seeds_and_their_counts_add_up(self) -> None:
        both = self.summary("simulate --seed 010 --games 2")
        self.assertEqual(both["ticks"], sum(self.summary(f"simulate --seed {seed}")["ticks"] for seed in (10, 11)))
        self.assertEqual(sum(both["wins"]), 2)

    def test_seconds_cuts_a_game_short(self) -> None:
        summary = self.summary("simulate --seconds 2.5")
        self.assertEqual((summary["ticks"], summary["unfinished"]), (300, 1))

    def test_the_trace_has_a_row_at_tick_0_and_each_nth(self) -> None:
        result = self.shell("pong simulate solo --p1 still --set ball.velocity=[30,40] --set gravity=10 --seconds 1 --every 60 --trace -")
        lines = result.stdout.splitlines()
        self.assertEqual(lines[0], "tick,time,ball,x,y,vx,vy,speed,energy,spin,p1_x,p1_y,p2_x,p2_y")
        self.assertEqual(lines[1], "0,0,0,400,300,30,40,50,4250,0,400,30,,")
        self.assertEqual([line.split(",")[1] for line in lines[2:]], ["0.5", "1"])
        self.assertIn("Hash", result.stderr)

    def test_a_bounce_row_has_the_instant_and_the_velocity_before_any_speed_up(self) -> None:
        self.shell("pong simulate --p2 still --set ball.velocity=[500,0] --seconds 2 --bounces out.csv")
        [row] = csv.DictReader((self.folder / "out.csv").read_text().splitlines())
        self.assertAlmostEqual(float(row.pop("time")), 541 / 500)
        self.assertEqual(row, dict(ball="0", surface="paddle2", x="1141", y="300", vx_before="500", vy_before="0", vx_after="-500", vy_after="0"))

    def test_a_name_stays_text_in_json(self) -> None:
        name = 'Say "hi"\\ \n\t é 球'
        (self.folder / "odd.toml").write_text(f"size = [9, 9]\nname = {json.dumps(name)}")
        self.assertEqual(self.summary("simulate odd.toml --seconds 0")["court"], name)

    def test_every_listed_court_prints_as_a_file_that_gives_the_same_game(self) -> None:
        names = [line.split()[0] for line in self.shell("pong courts").stdout.splitlines()]
        self.assertEqual(set(names), {path.stem for path in (ROOT / "assets/courts").glob("*.toml")})
        for name in names:
            self.shell(f"pong courts {name} > mine.toml")
            self.assertEqual(self.summary("simulate mine.toml --seed 3"), self.summary(f"simulate {name} --seed 3"))

    def test_stages_are_listed_on_request_and_bring_their_own_opponent(self) -> None:
        names = [line.split()[0] for line in self.shell("pong courts --all").stdout.splitlines()]
        self.assertEqual(set(names), {path.stem for path in (ROOT / "assets/courts").rglob("*.toml")})
        game = "simulate --seed 1 --set \"goal={task='win',within='conceded',gold=0,silver=1,opponent='hard'}\""
        self.assertEqual(self.summary(game), self.summary(game + " --p2 hard"))
        self.assertNotEqual(self.summary(game), self.summary(game + " --p2 normal"))

    def test_the_worked_example_runs_as_written(self) -> None:
        example = (ROOT / "docs/courts.md").read_text().split("## A worked example")[1]
        self.assertIn("(0 unfinished)", self.shell(re.findall(r"```sh\n(.*?)```", example, re.S)[0]).stdout)

    def test_a_replay_gives_the_summary_and_csv_of_the_run_that_recorded_it(self) -> None:
        original = self.summary("simulate gravity --record game.toml --trace a.csv --bounces b.csv")
        self.assertEqual(self.summary("replay game.toml --verify --trace c.csv --bounces d.csv"), original)
        self.shell("cmp a.csv c.csv; cmp b.csv d.csv")

    def test_verify_names_the_checkpoint_that_differs(self) -> None:
        original = self.summary("simulate --record game.toml")
        self.shell("sed -i 's/radius = 9/radius = 8/' game.toml")
        self.assertRegex(self.shell("pong replay game.toml --verify", 1).stderr, r"checkpoint \d+ of \d+, at tick \d+")
        self.assertEqual(self.summary("replay game.toml")["points"], original["points"])

    def test_a_mistake_in_an_option_points_to_the_help_of_its_own_command(self) -> None:
        for arguments, command in [("join --code x", "pong join"), ("relay --public ftp://x", "pong relay"), ("--frobnicate", "pong")]:
            self.assertTrue(self.shell(f"pong {arguments}", 2).stderr.endswith(f". See {command} --help\n"))

    def test_bad_usage_is_named_and_exits_2(self) -> None:
        for arguments, culprit in [
            ("--frobnicate", "--frobnicate"),
            ("play nowhere", "nowhere"),
            ("simulate --p1 human", "human"),
            ("simulate --p1 pipe --p2 pipe", "only one"),
            ("simulate solo --p2 pipe", "paddle2"),
            ("simulate --p1 pipe --trace -", "--trace"),
            ("simulate --games 0", "--games"),
            ("simulate --seed -1", "--seed"),
            ("simulate --seconds nan", "--seconds"),
            ("simulate --set gravity=up", "gravity"),
            ("simulate --trace - --bounces -", "--bounces"),
            ("simulate --trace a.csv --bounces ./a.csv", "--bounces"),
            ("--renderer vulkan", "vulkan"),
            ("simulate --games 2 --record game.toml", "--games"),
            ("replay nowhere.toml", "nowhere.toml"),
        ]:
            self.assertIn(culprit, self.shell(f"pong {arguments}", 2).stderr)

    def test_an_output_does_not_overwrite_the_input(self) -> None:
        self.shell("pong courts solo > mine.toml; pong simulate mine.toml --trace mine.toml", 2)
        self.assertIn("size", (self.folder / "mine.toml").read_text())

    def test_a_stray_file_does_not_take_a_courts_place(self) -> None:
        for name in ("tour-tower", "slam", "classic"):
            expected = self.summary(f"simulate {name} --seed 1 --seconds 1")
            (self.folder / name).write_text("Shopping list")
            self.assertEqual(self.summary(f"simulate {name} --seed 1 --seconds 1 --trace {name}"), expected)

    def test_a_file_with_no_extension_needs_a_path_and_the_message_says_so(self) -> None:
        self.shell("pong courts solo > mine; pong simulate ./mine --seconds 0")
        self.assertIn('write "./mine"', self.shell("pong simulate mine", 2).stderr)

    def test_a_failed_write_exits_1_and_a_closed_pipe_is_quiet(self) -> None:
        self.assertIn("No space left", self.shell("pong simulate --seconds 0 --trace /dev/full", 1).stderr)
        self.assertIn("No space left", self.shell("pong simulate > /dev/full", 1).stderr)
        self.assertEqual(self.shell("set -o pipefail; pong simulate --games 999999 --trace - | head -1").stderr, "")

    def test_a_long_run_shows_progress_on_a_terminal(self) -> None:
        ours, theirs = pty.openpty()
        with subprocess.Popen([PONG, "simulate", "--games", "99999999"], stderr=theirs, env=self.environment) as program:
            self.assertIn(b"of 99999999", os.read(ours, 1000))
            program.kill()

    def test_with_no_display_it_suggests_simulate(self) -> None:
        self.assertIn("pong simulate", self.shell("pong", 1).stderr)


if __name__ == "__main__":
    unittest.main()
