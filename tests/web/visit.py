"""What the page's tests share. scripts/check-web runs them, once for each browser."""

import os
import subprocess
import tomllib
import unittest
from pathlib import Path

from browser import ENGINES, ROOT

PONG = os.environ.get("PONG", ROOT / "build/release/pong")
SITE = ROOT / "dist/web"
Engine = ENGINES[os.environ["PONG_BROWSER"]]

# Places on the game's screen.
RECORDS, OPEN, EXPORT, REPLAYS, FIRST_REPLAY = (740, 578), (1140, 578), (678, 643), (943, 643), (640, 170)

# Notes each call into the game, such as ["pong_tell", "…"].
WATCH_CALLS = """window.calls = [];
    call = ((real) => (game, ...rest) => {
        window.game = game;
        if (rest[0] !== "pong_frame") calls.push(rest);
        return real(game, ...rest);
    })(call);"""


def pong(*arguments: object) -> str:
    return subprocess.run([PONG, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


class Visit(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = cls.enterClassContext(Engine())

    def setUp(self) -> None:
        self.browser.serve(SITE)
        self.browser.add_script(WATCH_CALLS, before="</body>")

    def picture(self) -> str:
        return self.browser.script("return canvas.toDataURL()")

    def is_moving(self) -> bool:
        before = self.picture()
        self.browser.frames(20)
        return self.picture() != before

    def downloaded(self, pattern: str, count: int = 1) -> list[Path]:
        self.browser.wait_until(lambda: len(self.browser.downloaded(pattern)) == count, f"{pattern} is downloaded")
        return self.browser.downloaded(pattern)

    def wait_until_stored(self, text: str) -> None:
        self.browser.wait_for(f"Object.values(localStorage).some((each) => each.includes({text!r}))")

    def wait_until_told(self, words: str) -> None:
        self.browser.wait_for(f"calls.some(([name, text]) => name === 'pong_tell' && text.includes({words!r}))")

    def exported(self) -> dict:
        """Loads the page afresh, and presses "Export my progress"."""
        for file in self.browser.downloaded("pong-progress*"):
            file.unlink()
        self.browser.open()
        self.browser.click(*RECORDS)
        self.browser.click(*EXPORT)
        return tomllib.loads(self.downloaded("pong-progress*.toml")[0].read_text())
