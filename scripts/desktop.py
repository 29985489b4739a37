"""A private X server and user folder, for the scripts and tests that play in a real window."""

import contextlib
import os
import subprocess
import tempfile
from pathlib import Path


class Desktop(contextlib.ExitStack):
    """On leaving it, every program that it started is ended."""

    def __init__(self, size: str = "1280x720") -> None:
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.environment = os.environ | {
            "XDG_DATA_HOME": str(self.folder),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
        }
        server = self.start("Xvfb", "-displayfd", 1, "-screen", 0, f"{size}x24", "-noreset", "-nocursor", "-fbdir", self.folder)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().decode().strip()

    def start(self, *command: object, stdout: object = subprocess.PIPE, **environment: str) -> subprocess.Popen:
        process = subprocess.Popen(list(map(str, command)), env=self.environment | environment, stdout=stdout, stderr=subprocess.PIPE)
        self.callback(process.communicate)
        self.callback(process.terminate)
        return process

    def output(self, *command: object) -> bytes:
        return subprocess.run(list(map(str, command)), env=self.environment, capture_output=True, check=True, timeout=60).stdout

    def xdotool(self, *arguments: object) -> None:
        self.output("xdotool", *arguments)

    def focus_game(self) -> None:
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Pong$", "windowfocus", "--sync")

    def screen(self) -> bytes:
        """The whole screen as it is now, in the XWD format."""
        return (self.folder / "Xvfb_screen0").read_bytes()
