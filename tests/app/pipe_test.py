"""Another program in a seat."""

import json
import re
import unittest

from shell import ROOT, ShellTest


class Pipe(ShellTest):
    def pipe_run(self, answers: str, arguments: str = "", status: int = 0) -> tuple[list[dict], str]:
        result = self.shell(f"printf -- '{answers}' | pong simulate --p1 pipe --seed 1 {arguments}", status)
        return [json.loads(line) for line in result.stdout.splitlines()], result.stderr

    def test_a_program_is_asked_again_when_its_push_has_been_held(self) -> None:
        states, summary = self.pipe_run(r"\xEF\xBB\xBF 0\t+100 \r\n0 -50.0 4\n0 0", "--set paddle1.speed=120 --json")
        self.assertEqual([(each["tick"], each["paddles"][0]["y"]) for each in states], [(0, 300), (1, 301), (5, 299), (6, 299), (6, 299)])
        self.assertEqual([each["phase"] for each in states], ["waiting"] * 4 + ["over"])
        self.assertEqual((json.loads(summary)["ticks"], json.loads(summary)["unfinished"]), (6, 1))
        self.assertEqual((states[0]["size"], states[0]["balls"][0]["x"]), ([1200, 600], 600))

    def test_each_game_ends_with_one_over_line_that_takes_no_answer(self) -> None:
        states, _ = self.pipe_run(r"0 0 999\n0 0 999\n", "solo --games 2 --seconds 1")
        self.assertEqual([(each["game"], each["tick"], each["phase"]) for each in states], [(1, 0, "waiting"), (1, 120, "over"), (2, 0, "waiting"), (2, 120, "over")])
        self.assertIsNone(states[0]["paddles"][1])

    def test_a_bad_answer_is_named_by_its_line(self) -> None:
        for answer in ("", "5", "up 1", "0 101", "0 0.5", "0 nan", "0 0 0", "0 0 1 1", r"\xff 0", "0 0" + " " * 5000):
            self.assertRegex(self.pipe_run(rf"0 0\n{answer}\n", status=2)[1], "line 2 .* X Y TICKS")

    def test_a_bad_answer_does_not_lose_the_recording(self) -> None:
        self.pipe_run(r"0 0 500\nx\n", "--record game.toml", status=2)
        self.assertEqual(self.summary("replay game.toml")["ticks"], 500)

    def test_a_program_that_answers_after_the_game_is_over_and_leaves_closes_the_window(self) -> None:
        game = "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 60 pong play solo --p1 pipe --renderer software --set ball.velocity=[9000,-9000]"
        self.assertIn("0 unfinished", self.shell(f"mkfifo states; (grep -qm1 over states; echo 0 0) | {game} > states").stderr)

    def test_the_example_bot_beats_easy_and_its_replay_agrees(self) -> None:
        played = json.loads(self.shell(f"python3 {ROOT}/examples/bot/bot.py pong simulate --p2 easy --seed 1 --json --record game.toml").stderr)
        self.assertEqual(played["wins"], [1, 0])
        self.assertEqual(self.summary("replay game.toml --verify"), played)

    def test_the_learning_loop_runs_as_written(self) -> None:
        (self.folder / "agent.py").write_text(re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.S)[0])
        self.assertIn("episode 2 reward", self.shell("python3 agent.py").stdout)

    def test_in_a_window_a_silent_program_stops_nothing_and_leaving_ends_the_run(self) -> None:
        result = self.shell("sleep 2 | SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy pong play --p1 pipe --renderer software")
        first, last = map(json.loads, result.stdout.splitlines())
        self.assertEqual((first["tick"], last["phase"]), (0, "over"))
        self.assertGreater(last["tick"], 0)
        self.assertIn("1 unfinished", result.stderr)


if __name__ == "__main__":
    unittest.main()
