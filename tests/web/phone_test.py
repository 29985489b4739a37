"""Fingers, a phone's keyboard and the shape of the page, in Chromium's imitation of a phone."""

import unittest

from browser import Chromium
from visit import NUMBER_DIAL, NUMBER_LINK, Engine, Visit

SPY_ON_SOUND = "AudioContext = class extends AudioContext { constructor() { super(); window.sound = this; } }"


@unittest.skipUnless(Engine is Chromium, "needs a finger")
class OnAPhone(Visit):
    def setUp(self) -> None:
        super().setUp()
        self.browser.xdotool("mousemove", 1279, 719)  # off the phone
        self.browser.be_a_phone(390, 844, pixel_ratio=1)

    def click(self, label: str) -> None:
        self.tap(self.scroll_to(label).at)

    def tap(self, at: tuple[float, float]) -> None:
        self.browser.touch("Start", {0: at})
        self.browser.touch("End")

    def tap_page_button(self, name: str) -> None:
        box = self.browser.script("return document.getElementById(arguments[0]).getBoundingClientRect().toJSON()", name)
        self.assertGreaterEqual(min(box["width"], box["height"]), 44)
        self.tap((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def scroll(self, at: tuple[float, float], is_down: bool) -> None:
        x, y = at
        self.browser.touch("Start", {0: (x, y)})
        self.browser.touch("Move", {0: (x, y + (-100 if is_down else 100))})
        self.browser.touch("End")

    def canvas_box(self) -> list[float]:
        return self.browser.script("const box = canvas.getBoundingClientRect(); return [box.x, box.y, box.width, box.height]")


class TwoFingers(OnAPhone):
    """This has a browser to itself. After two fingers, Chromium's driver sends later sites its touches as clicks."""

    def test_a_second_finger_pauses_while_the_first_steers(self) -> None:
        self.browser.open("?court=classic")
        pause = self.control("Pause").at
        self.browser.touch("Start", {0: (195, 800)})
        self.browser.touch("Start", {0: (195, 800), 1: pause})
        self.browser.touch("End", {1: pause})
        self.wait_to_see("Paused")
        self.browser.touch("End")


class Phone(OnAPhone):
    def test_hints_name_no_key_before_the_first_touch(self) -> None:
        self.browser.open("?court=classic")
        self.wait_to_see("Drag")
        self.assertNotRegex(self.words(), "Space|Esc|↑|←")

    def test_a_finger_alone_starts_the_sound_and_steers(self) -> None:
        self.browser.add_script(SPY_ON_SOUND)
        self.open_a_short_match()
        self.browser.touch("Start", {0: (195, 800)})
        self.browser.touch("Move", {0: (20, 800)})
        self.browser.frames(30)
        self.browser.touch("End")
        self.browser.wait_for("sound.state === 'running'")
        self.assertRegex(self.verified_replay(), r"p1 = \[[^p]*0, ?-?100\]")  # a full push

    def test_a_cancelled_touch_presses_nothing_and_lets_go(self) -> None:
        self.browser.open()
        self.browser.touch("Start", {0: self.control("Settings").at})
        self.browser.touch("Cancel")
        self.assertEqual(self.said("view"), "Pong")
        # A finger that was still held would make the next one a slam, and not a move.
        self.open_a_short_match("slam")
        self.browser.touch("Start", {0: (195, 600)})
        self.browser.touch("Cancel")
        self.browser.touch("Start", {1: (20, 600)})
        self.browser.frames(30)
        self.browser.touch("End")
        self.assertRegex(self.verified_replay(), r"p1 = \[[^p]*0, ?-?100\]")

    def test_turning_the_phone_pauses_and_the_game_fills_it(self) -> None:
        self.browser.open("?court=classic")
        self.assertEqual(self.canvas_box(), [0, 0, 390, 844])
        self.assertNotIn("Paused", self.words())
        self.browser.be_a_phone(844, 390, pixel_ratio=1)
        self.wait_to_see("Paused")
        self.assertEqual(self.canvas_box(), [0, 0, 844, 390])

    def test_the_game_keeps_clear_of_a_notch(self) -> None:
        self.browser.devtools("Emulation.setSafeAreaInsetsOverride", insets={"top": 47, "bottom": 34})
        self.addCleanup(self.browser.devtools, "Emulation.setSafeAreaInsetsOverride", insets={})
        self.browser.open()
        self.assertEqual(self.canvas_box(), [0, 47, 390, 844 - 47 - 34])
        self.click("Settings")
        self.wait_to_see("Volume")

    def test_the_picture_has_the_screens_own_pixels(self) -> None:
        self.browser.open()
        for ratio in (1.5, 2.625, 3):
            self.browser.be_a_phone(400, 840, ratio)
            self.browser.wait_for(f"canvas.width === {400 * ratio} && canvas.height === {840 * ratio}")

    def test_zooming_in_enlarges_everything(self) -> None:
        self.browser.open()
        self.click("Settings")
        rows = []  # from one to the next, in the screen's pixels
        for zoom in (1, 1.5, 2):
            self.browser.be_a_phone(round(1920 / zoom), round(1080 / zoom), zoom)
            self.browser.frames(5)
            rows.append((self.control("Ball tone").at[1] - self.control("Mute").at[1]) * zoom)
        self.assertGreater(rows[1], 1.15 * rows[0])
        self.assertGreater(rows[2], 1.15 * rows[1])

    def test_tapping_a_number_brings_up_a_keyboard_that_has_a_minus_sign(self) -> None:
        self.browser.open(NUMBER_LINK)
        self.browser.script("addEventListener('touchend', () => window.focusedInTap = document.activeElement.id)")
        self.click(NUMBER_DIAL)
        self.assertEqual(self.browser.script("return [focusedInTap, field.inputMode]"), ["field", "decimal"])
        self.tap_page_button("minus")
        self.browser.devtools("Input.imeSetComposition", text="17", selectionStart=2, selectionEnd=2)
        self.browser.devtools("Input.insertText", text="1,5")  # as Android's keyboards do, with no key
        self.tap_page_button("enter")
        self.assertEqual(self.number_of(NUMBER_DIAL), -1.5)
        self.assertEqual(self.browser.script("return document.activeElement.id"), "canvas")
        self.assertNotRegex(self.words(), "Space|Esc|Enter")

    def cover_with_keyboard(self, height_left: int) -> None:
        """The imitation has no keyboard, so this stands in for the room that one takes."""
        self.browser.script("""Object.defineProperty(visualViewport, "height", {value: arguments[0]});
            visualViewport.dispatchEvent(new Event("resize"));""", height_left)
        self.browser.frames(5)

    def test_on_its_side_the_number_is_shown_beside_the_game(self) -> None:
        self.browser.be_a_phone(844, 390, pixel_ratio=1)
        self.browser.open(NUMBER_LINK)
        self.click(NUMBER_DIAL)
        self.cover_with_keyboard(160)
        box = self.browser.script("return field.getBoundingClientRect().toJSON()")
        self.assertTrue(box["height"] >= 44 and box["bottom"] <= 160 and box["left"] >= self.canvas_box()[2], box)
        self.browser.devtools("Input.insertText", text="2")
        self.tap_page_button("minus")
        self.tap_page_button("enter")
        self.assertEqual(self.number_of(NUMBER_DIAL), -2)

    def test_the_game_shrinks_above_the_keyboard_and_closing_that_keeps_the_number(self) -> None:
        self.browser.open(NUMBER_LINK)
        self.click(NUMBER_DIAL)
        self.cover_with_keyboard(500)
        self.assertLessEqual(self.canvas_box()[3], 500)
        self.assertTrue(self.control(NUMBER_DIAL).is_in_sight)
        self.browser.devtools("Input.insertText", text="2")
        self.browser.script("field.blur()")
        self.assertEqual(self.number_of(NUMBER_DIAL), 2)
