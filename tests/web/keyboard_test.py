"""Keyboards of other layouts, and the page inside another's frame. Keys and the mouse come from the X server."""

import re
import unittest

from browser import ROOT, Chromium, WebKit
from visit import NUMBER_DIAL, NUMBER_LINK, Engine, Visit

W_PLACE = 25  # X's number for the key that has W on a US keyboard


class Layouts(Visit):
    def use_layout(self, layout: str) -> None:
        self.browser.output("setxkbmap", layout)
        self.addCleanup(self.browser.output, "setxkbmap", "us")

    def test_numbers_are_typed_on_german_and_french_keyboards(self) -> None:
        for layout in ("de", "fr"):
            self.use_layout(layout)
            for link, dial in ((NUMBER_LINK, NUMBER_DIAL), ("?experiment=head-on", "vx")):
                self.browser.open(link)
                for keys, number in ((("minus", "2"), -2), (("1", "comma", "5"), 1.5)):
                    self.click(dial)
                    self.browser.keys(*keys, "Return")
                    self.assertEqual(self.number_of(dial), number, (layout, link))

    def test_a_key_is_named_as_it_is_printed_once_it_has_been_pressed(self) -> None:
        self.use_layout("fr")
        self.browser.add_script("delete Navigator.prototype.keyboard")
        self.browser.open()
        self.browser.keys(str(W_PLACE))
        self.click("Settings")
        self.click("Choose your own keys")
        self.wait_to_see("Z Player 1 up")

    @unittest.skipUnless(Engine is Chromium, "the others do not tell the layout")
    def test_keys_are_named_from_the_start_where_the_browser_tells_the_layout(self) -> None:
        self.use_layout("fr")
        self.browser.open()
        self.click("Settings")
        self.click("Choose your own keys")
        self.wait_to_see("Z Player 1 up")
        self.wait_to_see("Q Player 1 left")


class InAFrame(Visit):
    def embed(self, query: str = "", without: str = "") -> None:
        """Opens the docs' own snippet between two fields, and turns to the frame."""
        snippet = re.search(r"<iframe.*?</iframe>", (ROOT / "docs/downloads.md").read_text(), re.DOTALL)[0]
        snippet = re.sub(r'src=".*?"', f'src="./{query}"', snippet).replace(without, "")
        (self.browser.site / "school.html").write_text(
            f'<title>Pong at school</title><body style="width: 700px; margin: 20px 200px">'
            f'<input id="before">{snippet}<input id="after">')
        self.browser.ask("/url", url=self.browser.address + "school.html")
        self.browser.ask("/frame", id=0)
        self.browser.wait_for("window.message?.hidden")
        self.browser.frames(10)

    def focus_outside(self) -> str:
        return self.browser.script("return parent.document.activeElement.id")

    def start_steering(self) -> None:
        self.browser.keys()
        self.browser.xdotool("mousemove", 400, 300, "sleep", 0.3, "click", 1, "sleep", 0.3)
        self.slide_mouse(-10, 0, 6)

    def slide_mouse(self, x: int, y: int, times: int) -> None:
        for _ in range(times):
            self.browser.xdotool("mousemove_relative", "--", x, y)
            self.browser.frames(2)

    def test_the_game_waits_for_a_click_and_then_hears_keys(self) -> None:
        self.embed("?court=solo")
        self.browser.frames(120)
        self.assertFalse(self.is_moving())
        self.assertEqual(self.browser.script("return document.getElementById('start').innerText"), "Click to play")
        self.browser.keys()
        self.browser.xdotool("mousemove", 400, 300, "sleep", 0.3, "click", 1)
        self.browser.wait_until(self.is_moving, "the game runs")
        self.browser.keys("space")
        self.wait_to_see("Paused")

    def test_tab_comes_in_and_goes_out_either_way(self) -> None:
        self.embed()
        self.browser.keys()
        self.browser.script("parent.document.getElementById('before').focus()")
        self.browser.keys("Tab", "Return")
        self.browser.wait_for("document.getElementById('start').hidden")
        self.assertEqual(self.said("focused"), "Play")
        self.browser.keys("Tab")
        self.assertEqual(self.focus_outside(), "after")
        self.browser.keys("shift+Tab", "Return", "shift+Tab")  # from a match, where Tab is the lab's
        self.assertEqual(self.focus_outside(), "before")
        self.wait_to_see("Paused")

    @unittest.skipIf(Engine is WebKit, "its test browser grants no lock")
    def test_a_mouse_that_slips_off_the_side_still_steers(self) -> None:
        self.embed("?court=mirror")
        self.start_steering()
        self.browser.wait_for("document.pointerLockElement")
        self.slide_mouse(-60, 0, 5)
        self.browser.script("window.moved = 0; canvas.addEventListener('mousemove', (event) => window.moved += event.movementY)")
        self.slide_mouse(0, -20, 3)
        self.assertLess(self.browser.script("return window.moved"), 0)
        self.assertNotIn("Paused", self.words())
        self.browser.keys("Escape")
        self.wait_to_see("Paused")
        self.browser.wait_for("!document.pointerLockElement")

    def test_where_the_mouse_cannot_be_kept_in_its_leaving_pauses(self) -> None:
        self.embed("?court=mirror", without=" allow-pointer-lock")
        self.start_steering()
        self.assertNotIn("Paused", self.words())
        self.slide_mouse(-60, 0, 4)
        self.wait_to_see("Paused")
