"""A test that runs the program from a shell, in a folder of its own. $PONG is the program."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PONG = os.environ["PONG"]
ROOT = Path(__file__).resolve().parents[2]


class ShellTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
        self.environment = {name: value for name, value in os.environ.items() if name not in hidden}
        self.environment |= {"XDG_DATA_HOME": folder.name, "PATH": f"{Path(PONG).parent}:{os.environ['PATH']}"}

    def shell(self, line: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        result = subprocess.run(["bash", "-ec", line], cwd=self.folder, env=self.environment, capture_output=True, text=True)
        self.assertEqual(result.returncode, status, f"{line}\n{result.stderr}")
        return result

    def summary(self, arguments: str) -> dict:
        return json.loads(self.shell(f"pong {arguments} --json").stdout)
