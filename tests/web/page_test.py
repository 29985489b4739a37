"""Starting, links, input, sound and the picture."""

import gzip
import re
import time
import unittest

from visit import SITE, Engine, Visit, pong


class Page(Visit):
    def test_it_is_small_and_asks_nothing_of_another_host(self) -> None:
        files = [file for file in SITE.rglob("*.*") if file.suffix != ".gz"]  # which are copies
        self.assertLess(sum(len(gzip.compress(file.read_bytes())) for file in files), 2_500_000)
        self.browser.open()
        self.assertTrue(self.is_moving())
        for address in self.browser.script("return performance.getEntriesByType('resource').map((each) => each.name)"):
            self.assertTrue(address.startswith(self.browser.address), address)

    def test_a_wrong_link_or_court_says_why_and_leaves_the_game_running(self) -> None:
        (self.browser.site / "wrong-key.toml").write_text("sise = [800, 600]")
        (self.browser.site / "not-toml.toml").write_text("size = [800,")
        reasons = {"nosuch": '"nosuch"', "nosuch.toml": "404", "wrong-key.toml": "sise", "not-toml.toml": "not-toml.toml:1"}
        for name, reason in reasons.items():
            self.browser.open(f"?court={name}")
            self.wait_to_see(reason)
            self.assertTrue(self.is_moving(), name)
            self.assertTrue(self.browser.script("return message.hidden"), name)

    def test_another_scripts_error_leaves_the_game_running(self) -> None:
        self.browser.add_script("setInterval(() => { throw new Error('an advert has failed'); }, 50)")
        self.browser.open()
        self.assertTrue(self.is_moving())

    def test_a_failure_to_start_says_why(self) -> None:
        (self.browser.site / "pong.wasm").unlink()
        self.browser.open()
        self.assertRegex(self.browser.script("return message.innerText"), "Pong cannot run: .*pong.wasm")

    def test_a_failure_in_the_game_says_why(self) -> None:
        self.browser.open()
        self.browser.script("game._pong_frame = () => { throw new Error('out of bounds'); }")
        self.browser.wait_for("message.innerText === 'Pong cannot run: out of bounds'")

    def test_a_restored_canvas_is_drawn_again(self) -> None:
        self.browser.open()
        self.click("Records")
        before = self.picture()
        self.browser.script("""canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
            canvas.dispatchEvent(new Event("contextrestored"));""")
        self.browser.frames(5)
        self.assertTrue(self.picture() == before)

    def test_sound_is_asked_for_again_after_a_first_key_that_does_not_count(self) -> None:
        # A driven browser may allow sound from the start, or have no device, so this stands in for its rule.
        self.browser.add_script("""addEventListener("keydown", (event) => window.lastKey = event.key, true);
            AudioContext = class extends AudioContext {
                get state() { return window.isSoundOn ? "running" : "suspended"; }
                async resume() { window.isSoundOn ||= window.lastKey === "Enter"; }
            }""")
        self.browser.open()
        self.browser.keys("Escape", "Return")
        self.browser.wait_for("window.isSoundOn")

    def test_a_key_steers_and_the_replay_verifies_on_the_desktop(self) -> None:
        self.open_a_short_match()
        self.browser.keys()
        self.browser.xdotool("keydown", "w", "sleep", 0.5, "keyup", "w")
        self.assertRegex(self.verified_replay(), r"p1 = \[[^p]*0, ?100\]")

    def test_a_replay_from_the_desktop_plays_when_dropped(self) -> None:
        replay = self.browser.folder / "日本語.toml"
        pong("simulate", "slam", "--seed", 1, "--seconds", 20, "--record", replay)
        self.browser.open("?lesson=momentum")
        self.browser.drop(replay)
        self.browser.keys("Right", "Right", "Tab", "e")
        bounces, _ = self.downloaded("*.csv", 2)
        times = [[float(row.split(",")[0]) for row in text.splitlines()[1:]]
                 for text in (bounces.read_text(), pong("replay", replay, "--bounces", "-"))]
        self.assertGreater(len(times[0]), 5)
        for on_page, on_desktop in zip(times[0], times[1][: len(times[0])], strict=True):
            self.assertAlmostEqual(on_page, on_desktop, places=9)  # the lab's file has twelve digits

    def test_open_asks_for_a_file_and_opens_it(self) -> None:
        court = self.browser.folder / "classic"
        court.write_text("name = 'Chosen'\nsize = [800, 600]")
        self.browser.open()
        # The dialog itself is out of a driver's reach.
        self.browser.script("chooser.onclick = (event) => { window.isAllowed = navigator.userActivation.isActive; event.preventDefault(); }")
        self.click("Open a file")
        self.browser.wait_for("window.isAllowed")
        [chooser] = self.browser.ask("/element", using="css selector", value="#chooser").values()
        self.browser.ask(f"/element/{chooser}/value", text=str(court))
        self.wait_until_stored("Chosen")

    def test_it_speaks_the_browsers_language_unless_the_address_names_another(self) -> None:
        self.browser.add_script("Object.defineProperty(navigator, 'languages', {value: ['xx', 'de-AT', 'en']})")
        for query, code, records in (("", "de", "Rekorde"), ("?language=uk", "uk", "Рекорди")):
            self.browser.open(query)
            self.control(records)
            self.assertEqual(self.browser.script("return document.documentElement.lang"), code)

    def test_a_hidden_tab_pauses(self) -> None:
        self.browser.open("?court=mirror")
        self.browser.frames(90)
        self.assertTrue(self.is_moving())
        with self.browser.hidden():
            time.sleep(0.5)
        self.browser.frames(10)
        self.assertFalse(self.is_moving())

    def test_a_reloaded_lesson_keeps_its_page_and_a_lesson_that_is_left_does_not(self) -> None:
        self.browser.open("?class=7b&lesson=momentum")
        self.click("Next")
        self.browser.wait_for("location.search === '?lesson=momentum/2&class=7b'")
        page = self.said("view")
        self.browser.script("window.isOld = true; location.reload()")
        self.browser.wait_for("!window.isOld && window.message?.hidden")
        self.browser.frames(10)
        self.assertEqual((self.said("view"), self.browser.script("return location.search")), (page, "?lesson=momentum/2&class=7b"))
        self.browser.keys("Escape")
        self.browser.wait_for("location.search === '?class=7b'")

    def test_a_screen_reader_is_told_the_focus_the_result_and_the_notice(self) -> None:
        self.browser.open()
        self.assertEqual(self.said("focused"), "Play")
        self.click("Settings")
        self.browser.keys("Left")
        self.browser.wait_until(lambda: self.said("focused") == f"Volume: {self.control('Volume').value}", "the volume is said")
        self.open_a_short_match()
        self.browser.wait_until(lambda: re.search("You win|The computer wins", self.said("view")), "the result is said")
        self.save_from_result()
        self.assertIn("The browser was asked to download", self.said("notice"))

    def test_the_top_row_of_a_chromebook_is_left_to_the_browser(self) -> None:
        self.browser.open()
        press = "return canvas.dispatchEvent(new KeyboardEvent('keydown', {key: arguments[0], bubbles: true, cancelable: true}))"
        for key in ("F3", "BrowserBack", "ZoomToggle", "AudioVolumeUp", "MediaPlayPause"):
            self.assertTrue(self.browser.script(press, key), key)

    def test_going_back_to_a_link_opens_it_again(self) -> None:
        self.browser.open("?court=solo")
        self.browser.script("window.isOld = true")
        self.browser.ask("/url", url=self.browser.address + "licenses/")
        self.browser.ask("/back")
        self.browser.wait_for("!window.isOld && window.message?.hidden")


class Speed(unittest.TestCase):
    def test_the_canvas_has_the_screens_pixels_and_the_frame_rate_is_reported(self) -> None:
        for ratio in (1, 2):
            with Engine(ratio) as browser:
                browser.serve(SITE)
                for query in ("", "?court=slam", "?court=table-tennis"):
                    browser.open(query)
                    self.assertEqual(browser.script("return canvas.width / innerWidth"), ratio)
                    print(f"Pixel ratio {ratio}, {query or 'the title'}: {300 / browser.frames(300):.1f} frames a second")
