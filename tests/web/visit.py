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

# Notes each call into the game, such as ["pong_tell", "…"].
WATCH_CALLS = """window.calls = [];
    call = ((real) => (game, ...rest) => {
        window.game = game;
        if (rest[0] !== "pong_frame") calls.push(rest);
        return real(game, ...rest);
    })(call);
    window.ignoreOtherTabs = () => (SiteData.prototype.followOtherTab = () => {});"""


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

    def texts(self) -> list[tuple[float, float, str]]:
        """Each line on the screen, back to front, with the middle of its left edge."""
        lines = self.browser.script("return game.ccall('pong_screen_text', 'string')").splitlines()
        return [(float(x), float(y), words) for x, y, words in (line.split(" ", 2) for line in lines)]

    def words(self) -> str:
        return " ".join(words.strip() for _, _, words in self.texts())

    def wait_to_see(self, words: str) -> None:
        self.browser.wait_until(lambda: words in self.words(), lambda: f"{words!r} is in {self.words()!r}")

    def click(self, label: str) -> None:
        """Clicks the frontmost line that is this label, or else that has it."""
        self.wait_to_see(label)
        x, y, _ = max(reversed(self.texts()), key=lambda text: (text[2] == label, label in text[2]))
        self.browser.click(x + 4, y)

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
        self.click("Records")
        self.click("Export my progress")
        return tomllib.loads(self.downloaded("pong-progress*.toml")[0].read_text())
