"""The Windows build, under Wine. scripts/check-windows runs this, with $PONG a script that starts pong.com.

It runs the command-line tests of tests/app, and then what only Windows has.
"""

import os
import signal
import subprocess
import sys
import time
import unittest
import zipfile
from pathlib import Path
from typing import Callable

sys.path.append(str(Path(__file__).resolve().parents[1] / "app"))
from shell import ROOT, ShellTest  # noqa: E402

DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
USER = DRIVE / "users" / os.environ["USER"]
SHARED = ("bad_input_test", "command_line_test", "discs_test", "online_test", "pieces_test", "pipe_test")

# Windows has no SIGTERM. A program is asked to stop with Ctrl+C, which Wine makes of SIGINT.
signal.SIGTERM = signal.SIGINT

# Tests whose names hold one of these need something of Linux's.
LINUX_ONLY = {
    "test_invalid_bytes_are_not_echoed": "arguments that are not Unicode",
    "test_a_failed_write_exits_1": "/dev/full",
    "test_with_no_display": "a system that can lack a display",
    "test_a_program_that_answers_after": "a look into a Linux pipe, which Wine cannot take without waiting",
    "test_in_a_window_a_silent_program": "the same",
    "test_a_peer_that_stops": "the same",
    "test_a_program_gets_its_over_line": "the same",
}


def newest(pattern: str) -> Path:
    return max((ROOT / "dist").glob(pattern), key=os.path.getmtime)


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


class Commands(ShellTest):
    def test_replays_from_linux_verify(self) -> None:
        for replay in (ROOT / "tests/samples").glob("replay-*.toml"):
            if replay.stem != "replay-2-ledge":  # its physics has changed since, and pieces_test plays it
                self.shell(f"pong replay {replay} --verify")

    def test_paths_may_be_in_any_script(self) -> None:
        self.shell("mkdir José; pong courts solo > José/日本語.toml; pong simulate José/日本語.toml --seconds 1 --record José/Ελλάδα.toml")
        self.assertEqual(self.summary("replay José/Ελλάδα.toml --verify")["ticks"], 120)
        self.assertIn("無い.toml", self.shell("pong simulate 無い.toml", 2).stderr)

    def test_the_courts_of_a_user_whose_name_is_not_ascii_are_found(self) -> None:
        court = USER / "AppData/Roaming/pong/courts/球.toml"
        self.shell(f"mkdir -p {court.parent}; pong courts solo > {court}")
        self.addCleanup(court.unlink)
        self.shell("pong courts 球")

    def test_a_file_on_a_network_share_is_written_there(self) -> None:
        server = DRIVE.parent / "dosdevices/unc/school"
        self.shell(rf"mkdir -p {server}/home; pong simulate --seconds 1 --record '\\school\home\game.toml'")
        self.shell(rf"test -s {server}/home/game.toml; pong replay '\\school\home\game.toml' --verify")

    def test_lines_end_as_they_do_elsewhere(self) -> None:
        self.shell(f"pong courts classic | cmp - {ROOT}/assets/courts/classic.toml")
        self.shell("pong simulate --seed 1 --seconds 1 --trace a.csv; pong simulate --seed 1 --seconds 1 --trace - | cmp - a.csv")

    def test_names_that_differ_only_by_case_are_one_file(self) -> None:
        self.assertIn("cannot both be", self.shell("pong simulate --trace É.csv --bounces é.CSV", 2).stderr)

    def test_nul_is_a_device(self) -> None:
        self.assertEqual(self.shell("pong simulate --seconds 1 --trace NUL --bounces nul >&2; ls -A").stdout, "")

    def test_an_output_that_cannot_be_written_is_refused_before_the_run(self) -> None:
        for name in ("nowhere/game.toml", "what?.toml", "."):
            self.assertEqual(self.shell(f"pong simulate --seconds 1 --trace - --record '{name}'", 1).stdout, "")

    def test_an_earlier_output_is_replaced(self) -> None:
        self.shell("pong simulate --seconds 1 --record game.toml; pong simulate --seconds 2 --record game.toml")
        self.assertEqual(self.summary("replay game.toml")["ticks"], 240)

    def test_a_failed_write_is_an_error_and_a_closed_pipe_is_not(self) -> None:
        self.assertIn("No space left", self.shell("pong simulate > /dev/full", 1).stderr)
        self.assertEqual(self.shell("set -o pipefail; pong simulate --games 999999 --trace - | head -1").stderr, "")

    def test_ctrl_c_leaves_the_old_file_and_no_draft(self) -> None:
        (self.folder / "out").write_text("old")
        with subprocess.Popen(["pong", "simulate", "--games", "99999999", "--bounces", "out"], cwd=self.folder, env=self.environment) as run:
            self.addCleanup(run.kill)
            wait_for(lambda: any(draft.stat().st_size for draft in self.folder.glob(".*.tmp")))
            run.send_signal(signal.SIGINT)
        self.assertEqual({file.name: file.read_text() for file in self.folder.iterdir()}, {"out": "old"})


class Packages(ShellTest):
    def test_in_a_terminal_the_zip_has_pipes_and_exit_codes(self) -> None:
        zipfile.ZipFile(newest("pong-*-windows-x64.zip")).extractall(self.folder)
        self.shell("cd pong-*; wine cmd /c 'echo 0 0 7 | pong simulate --p1 pipe' > ../states")
        self.assertIn('"over"', (self.folder / "states").read_text())
        self.shell("cd pong-*; wine cmd /c 'pong play nowhere'", 2)

    def test_uninstalling_leaves_the_players_files_and_nothing_else(self) -> None:
        installed = USER / "AppData/Local/Programs/Pong"
        shortcut = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Pong.lnk"
        entry = r"wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Pong' >/dev/null"
        self.shell(f"wine {newest('pong-*-setup.exe')} /S; {entry}; test -f '{shortcut}'")
        self.assertLessEqual({"SDL2", "FreeType", "libsodium", "GCC", "MinGW-w64"}, {file.stem for file in installed.glob("docs/licenses/*")})
        self.assertTrue((installed / "web/pong.wasm").is_file())
        self.shell(f"cd {installed}; wine pong.com simulate --seconds 1 --record game.toml")
        replay = USER / "AppData/Roaming/pong/kept.toml"
        replay.write_text("kept")

        self.shell(f"wine {installed}/uninstall.exe /S")
        wait_for(lambda: subprocess.run(entry, shell=True, capture_output=True).returncode != 0)
        self.assertEqual([file.name for file in installed.iterdir()], ["game.toml"])
        self.assertEqual((replay.read_text(), shortcut.exists()), ("kept", False))


def load_tests(loader: unittest.TestLoader, own: unittest.TestSuite, _pattern: str) -> unittest.TestSuite:
    shared = [test for module in loader.loadTestsFromNames(SHARED) for case in module for test in case]
    return unittest.TestSuite([test for test in shared if not any(name in test.id() for name in LINUX_ONLY)] + [own])


if __name__ == "__main__":
    unittest.main()
