"""What the page's tests share. scripts/check-web runs them, once for each browser."""

import os
import re
import subprocess
import tomllib
import unittest
from pathlib import Path
from typing import NamedTuple

from browser import ENGINES, ROOT

PONG = os.environ.get("PONG", ROOT / "build/release/pong")
SITE = ROOT / "dist/web"
Engine = ENGINES[os.environ["PONG_BROWSER"]]
NUMBER_LINK, NUMBER_DIAL = "?lesson=momentum/6", "Both after"  # a control that takes a number of either sign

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


class Control(NamedTuple):
    label: str
    value: str
    at: tuple[float, float]  # its middle, in CSS pixels
    is_in_sight: bool


class Visit(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = cls.enterClassContext(Engine())

    def setUp(self) -> None:
        self.browser.serve(SITE)
        self.browser.add_script(WATCH_CALLS, before="</body>")

    def picture(self) -> str:
        return self.browser.script("return canvas.toDataURL()")

    def listed(self, kind: str) -> list[list[str]]:
        lines = self.browser.script("return game.ccall('pong_list_screen', 'string')").splitlines()
        return [line.split("\t")[1:] for line in lines if line.startswith(kind)]

    def words(self) -> str:
        return " ".join(words.strip() for words, *_ in self.listed("text"))

    def controls(self) -> list[Control]:
        box = self.browser.script("return canvas.getBoundingClientRect().toJSON()")
        return [Control(label, value, (box["x"] + float(x) * box["width"], box["y"] + float(y) * box["height"]), seen == "true")
                for label, value, x, y, seen in self.listed("control")]

    def control(self, label: str) -> Control:
        """The first that has this label, or else has it as a part."""
        self.browser.wait_until(lambda: any(label in each.label for each in self.controls()),
                                lambda: f"{label!r} is among {[each.label for each in self.controls()]}")
        return max(self.controls(), key=lambda each: (each.label == label, label in each.label))

    def number_of(self, label: str) -> float:
        return float(re.match(r"[-+]?[\d.]+", self.control(label).value.replace("−", "-"))[0])

    def said(self, line: str) -> str:
        """What a screen reader is told of the "view", the "focused" control or the "notice"."""
        return self.browser.script("return document.querySelector(`[aria-live] #${arguments[0]}`).textContent", line)

    def wait_to_see(self, words: str) -> None:
        self.browser.wait_until(lambda: words in self.words(), lambda: f"{words!r} is in {self.words()!r}")

    def scroll_to(self, label: str) -> Control:
        for _ in range(60):
            if (control := self.control(label)).is_in_sight:
                return control
            # The wheel turns over the control in sight that was declared nearest, which is in the same list.
            controls = self.controls()
            place = [each.label for each in controls].index(control.label)
            near = min((abs(index - place), index, each.at) for index, each in enumerate(controls) if each.is_in_sight)[2]
            self.scroll(near, is_down=control.at[1] > near[1])
        self.fail(f"{label!r} cannot be scrolled to")

    def scroll(self, at: tuple[float, float], is_down: bool) -> None:
        self.browser.pointer(at)
        self.browser.script("canvas.dispatchEvent(new WheelEvent('wheel', {deltaY: arguments[0]}))", 100 if is_down else -100)
        self.browser.frames(2)

    def click(self, label: str) -> None:
        self.browser.click(*self.scroll_to(label).at)

    def open_a_short_match(self, court: str = "classic") -> None:
        text = re.sub(r"(?m)^points = .*", "points = 1\nwin_by = 1", re.sub(r"(?m)^win_by = .*", "", pong("courts", court)))
        (self.browser.site / "short.toml").write_text(text)
        self.browser.open("?court=short.toml")

    def open_more(self) -> None:
        """A result is deaf for its first moment, so the button may need pressing again."""
        self.browser.wait_until(lambda: "Save the replay" in self.words() or self.click("More"), "More is open")

    def save_from_result(self) -> None:
        self.control("Rematch")
        self.open_more()
        self.browser.wait_until(lambda: self.click("Save the replay") or self.said("notice"), "the game is saved")

    def verified_replay(self) -> str:
        self.save_from_result()
        replay = self.downloaded("*.toml")[0]
        pong("replay", "--verify", replay)
        return replay.read_text()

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
