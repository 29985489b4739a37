"""The user's files come through mistakes, full disks and signals."""

import fcntl
import os
import signal
import subprocess
import sys
import time
import unittest
from typing import Callable

from shell import PONG, ROOT, ShellTest

sys.path.append(str(ROOT / "scripts"))
from desktop import Desktop  # noqa: E402

STOPS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)


def heed_signals() -> None:
    for stop in STOPS:
        signal.signal(stop, signal.SIG_DFL)


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Outputs(ShellTest):
    def drafts(self) -> list:
        return list(self.folder.glob(".*.tmp"))

    def test_no_output_replaces_a_court_by_any_name(self) -> None:
        self.shell("pong courts solo > mine.toml; cp mine.toml copy.csv; ln -s mine.toml link; pong simulate --seconds 1 --record game.toml")
        self.shell("(echo 'gravity = 9,81'; cat mine.toml) > broken.toml")
        for command in ("simulate --trace", "simulate --bounces", "simulate --record", "play --record", "replay game.toml --trace"):
            for name in ("mine.toml", "copy.csv", "link", "broken.toml"):
                self.assertIn("is a court", self.shell(f"pong {command} {name}", 2).stderr)
        self.shell("pong courts solo | cmp - mine.toml")
        self.assertIn("your records", self.shell("pong simulate --trace pong/records.toml", 2).stderr)

    def test_an_earlier_output_is_replaced_through_a_link_and_keeps_its_permissions(self) -> None:
        self.shell("ln -s game.toml link; pong simulate --seconds 1 --record link --trace a.csv; chmod 640 game.toml")
        self.shell("pong simulate --seconds 2 --record link --trace a.csv; test -L link")
        self.assertEqual(self.summary("replay game.toml")["ticks"], 240)
        self.assertEqual((self.folder / "game.toml").stat().st_mode & 0o777, 0o640)

    def test_a_pipe_and_standard_output_are_written_in_place(self) -> None:
        self.shell("mkfifo pipe; cat pipe > game.toml & pong simulate --seconds 1 --record pipe; wait; pong replay game.toml --verify")
        log = self.shell("echo first > log; pong simulate --seconds 0 --trace /dev/stdout >> log; cat log").stdout
        self.assertRegex(log, r"(?s)^first\ntick,.*Hash")

    def test_a_write_that_fails_leaves_the_old_file(self) -> None:
        for option in ("--record", "--trace"):
            self.shell(f"echo old > out; ulimit -f 1; pong simulate --seed 1 --seconds 60 {option} out", 1)
            self.assertEqual(((self.folder / "out").read_text(), self.drafts()), ("old\n", []))

    def test_an_output_that_cannot_be_written_is_refused_before_the_run(self) -> None:
        result = self.shell("pong simulate --seconds 1 --trace - --record nowhere/game.toml", 1)
        self.assertEqual(result.stdout, "")

    def test_a_run_that_is_stopped_leaves_the_old_file_and_no_draft(self) -> None:
        (self.folder / "out").write_text("old")
        for stop in STOPS:
            command = [PONG, "simulate", "--games", "99999999", "--bounces", "out"]
            with subprocess.Popen(command, cwd=self.folder, env=self.environment, preexec_fn=heed_signals) as program:
                try:
                    wait_for(self.drafts)
                finally:
                    program.send_signal(stop)
            self.assertEqual((program.returncode, (self.folder / "out").read_text(), self.drafts()), (-stop, "old", []))

    def test_an_empty_data_home_means_the_usual_one(self) -> None:
        self.shell("mkdir -p .local/share/pong/courts; pong courts solo > .local/share/pong/courts/mine.toml")
        self.shell("HOME=$PWD XDG_DATA_HOME= pong courts mine")

    def test_a_built_in_court_can_be_copied_into_the_courts_folder_under_its_own_name(self) -> None:
        self.shell("mkdir -p pong/courts; cd pong/courts; pong courts slam > slam.toml; pong courts slam | cmp slam.toml")

    def test_a_folder_that_another_copy_has_locked_is_not_taken(self) -> None:
        (self.folder / "pong").mkdir()
        holder = os.open(self.folder / "pong", os.O_RDONLY)
        self.addCleanup(os.close, holder)
        fcntl.flock(holder, fcntl.LOCK_EX)
        self.assertIn("cannot be saved for now", self.shell("pong", 1).stderr)


class RecordingInAWindow(ShellTest):
    def setUp(self) -> None:
        super().setUp()
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)

    def play(self, record: str, stderr: int = subprocess.PIPE) -> subprocess.Popen:
        """Returns once the game is under way, which is when it first speaks to the program in seat 1."""
        game = subprocess.Popen(
            [PONG, "play", "--renderer", "software", "--p1", "pipe", "--record", record],
            cwd=self.folder,
            env=self.desktop.environment | {"ASAN_OPTIONS": "detect_leaks=0"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            preexec_fn=heed_signals,
        )
        self.addCleanup(game.__exit__, None, None, None)
        self.addCleanup(game.kill)
        game.stdout.readline()
        return game

    def test_the_replay_is_saved_on_each_signal_even_with_nowhere_to_print(self) -> None:
        with open("/dev/full", "w") as dead:
            for stop in STOPS:
                game = self.play(stop.name, dead.fileno())
                game.send_signal(stop)
                game.wait(30)
                self.shell(f"pong replay {stop.name} --verify")

    def test_the_replay_is_saved_when_the_display_goes(self) -> None:
        game = self.play("game.toml")
        self.desktop.close()
        game.wait(30)
        self.shell("pong replay game.toml --verify")

    def test_a_full_disk_is_only_a_warning(self) -> None:
        game = self.play("/dev/full")
        game.terminate()
        self.assertEqual(game.wait(30), 0)
        self.assertIn(b"warning: The replay was not saved", game.stderr.read())

    def test_a_half_written_court_is_not_replaced(self) -> None:
        self.shell("echo 'gravity = 5' > mine.toml; pong simulate --trace mine.toml", 2)

    def test_the_summary_does_not_write_over_what_went_to_dev_stdout(self) -> None:
        self.assertRegex(self.shell("pong simulate --bounces /dev/stdout > log; cat log").stdout, r"(?s)^time,ball.*Hash")


if __name__ == "__main__":
    unittest.main()
