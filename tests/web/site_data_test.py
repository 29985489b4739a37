"""What the page keeps from one visit to the next, and between tabs."""

import json
import os
import time
import tomllib

from browser import ROOT
from visit import Visit

# With no input, the ball breaks the brick after one return: gold.
MEDAL_COURT = """name = "Knock"
size = [600, 600]
edges.left = "goal"
ball = { position = [300, 300], velocity = [900, 0] }
paddle1 = { position = [43, 300] }
barrier = [{ position = [500, 300], size = [30, 100], hits = 2 }]
rules.kind = "survival"
goal = { task = "clear", within = "returns", gold = 1, silver = 2 }
"""

# The rally never ends, so its record is saved only as the player leaves.
ENDLESS_COURT = """size = [{width}, 600]
edges.left = "goal"
ball = {{ position = [200, 300], velocity = [-900, 0] }}
paddle1 = {{ position = [43, 300] }}
rules.kind = "survival"
"""

# All of localStorage, as release 1.1's page left it.
STORED_BY_1_1 = json.loads((ROOT / "tests/samples/site-data-1.1.json").read_text())
RECORDS_OF_1_1 = STORED_BY_1_1["pong/records.toml"]

FILL_STORAGE = """for (let size = 1 << 22, key = 0; size >= 1; ) {
    try { localStorage[`filler${++key}`] = "x".repeat(size); } catch { size >>= 1; }
}"""


def medals(progress: dict) -> list[str]:
    return [record["unaided"]["medal"] for record in progress.get("record", []) if "unaided" in record]


class SiteData(Visit):
    def store(self, name: str, text: str) -> None:
        self.browser.ask("/url", url=self.browser.address + "licenses/")
        self.browser.script("localStorage[arguments[0]] = arguments[1]", f"pong/{name}", text)

    def start_medal_court(self) -> None:
        (self.browser.site / "knock.toml").write_text(MEDAL_COURT)
        self.browser.open("?court=knock.toml")
        self.browser.press_enter()  # past the task's card

    def test_f5_reloads_and_settings_and_records_survive(self) -> None:
        self.browser.open("?court=solo")
        self.browser.keys("m")
        self.wait_until_stored('court = "solo"')
        self.browser.script("window.isOld = true")
        self.browser.keys("F5")
        time.sleep(1)
        self.browser.wait_for("!window.isOld && window.message?.hidden")
        self.browser.keys("m")  # this unmutes only if the game remembered being muted
        self.wait_until_stored('mute = "off"')
        self.assertEqual({record["court"] for record in self.exported()["record"]}, {"solo"})

    def test_what_release_1_1_stored_opens_whole(self) -> None:
        for key, text in STORED_BY_1_1.items():
            self.store(key.removeprefix("pong/"), text)
        self.start_medal_court()
        self.wait_until_stored('medal = "gold", figure = 1 ')
        self.wait_to_see("Try again")
        self.browser.frames(90)  # a result is deaf for its first moment
        self.browser.keys("m")
        self.wait_until_stored('mute = "off"')  # both files have now been rewritten

        settings = tomllib.loads(self.browser.script("return localStorage['pong/settings.toml']"))
        for name, value in (tomllib.loads(STORED_BY_1_1["pong/settings.toml"]) | {"mute": "off"}).items():
            if isinstance(value, dict):
                self.assertLessEqual(value.items(), settings[name].items())
            elif name != "version":
                self.assertEqual(settings[name], value, name)
        records = self.exported()["record"]
        for record in tomllib.loads(RECORDS_OF_1_1)["record"]:
            self.assertIn(record, records)
        self.assertEqual(self.browser.script("return Object.keys(localStorage).filter((key) => /damaged/.test(key))"), [])

    def test_a_linked_court_its_medal_and_its_replay_are_kept(self) -> None:
        self.start_medal_court()
        self.wait_until_stored('medal = "gold"')
        self.browser.wait_until(lambda: self.browser.keys("e") or self.browser.downloaded("*knock*"), "a replay is saved")
        progress = self.exported()
        self.assertEqual(progress["own_court"], [{"name": "knock", "text": MEDAL_COURT}])
        self.assertEqual(medals(progress), ["gold"])
        self.click("Replays")
        self.click("-knock-")
        self.browser.keys("Tab", "e")
        self.downloaded("*knock*.csv", 2)

    def test_a_corrected_link_is_fetched_again_and_replaces_the_court(self) -> None:
        court = self.browser.site / "mine.toml"
        for year, width in enumerate((801, 802)):
            court.write_text(f"size = [{width}, 600]")
            os.utime(court, (0, 1e9 + year * 3e7))  # a browser keeps an old file for long without asking
            self.browser.open("?court=mine.toml")
            self.wait_until_stored(f"size = [{width}, 600]")
        self.assertEqual(self.exported()["own_court"], [{"name": "mine", "text": "size = [802, 600]"}])

    def test_a_correction_replaces_a_court_that_has_a_built_in_name(self) -> None:
        court = self.browser.site / "slam.toml"
        texts = [f"{name}size = [{width}, 600]" for name in ("", "name = 'Mine'\n") for width in (801, 802)]
        for minute, text in enumerate(texts):
            court.write_text(text)
            os.utime(court, (0, 1e9 + minute * 60))  # the server dates a file only to the second
            self.browser.open("?court=slam.toml")
            self.wait_until_stored(text)
        self.assertEqual(self.exported()["own_court"], [{"name": "slam-2", "text": "size = [802, 600]"},
                                                        {"name": "slam-3", "text": "name = 'Mine'\nsize = [802, 600]"}])

    def test_a_court_does_not_replace_one_that_only_has_a_number_after_its_name(self) -> None:
        for width, name in enumerate(("level-2", "level"), 800):
            (self.browser.site / f"{name}.toml").write_text(f"size = [{width}, 600]")
            self.browser.open(f"?court={name}.toml")
        self.assertEqual({court["name"] for court in self.exported()["own_court"]}, {"level", "level-2"})

    def test_a_notice_of_damage_names_the_file_and_no_folder(self) -> None:
        self.store("records.toml", "\0\0 no records")
        self.browser.open()
        self.wait_to_see("records.toml:1: this is binary data")
        self.assertNotIn("site-data", self.words() + self.said("notice"))

    def test_progress_is_merged_when_dropped_and_counts_once(self) -> None:
        self.store("records.toml", RECORDS_OF_1_1)
        file = self.browser.folder / "from-home.toml"
        file.write_text('version = 3\nthis_copy = "home"\n[[record]]\ncourt = "classic"\ncopy = "home"\n'
                        'easy = { wins = 5, losses = 0 }\n[[own_court]]\nname = "den"\ntext = "size = [700, 600]"\n')
        self.browser.open()
        self.browser.drop(file)
        self.browser.drop(file)
        progress = self.exported()
        self.assertEqual(sum(record["easy"]["wins"] for record in progress["record"] if "easy" in record), 2 + 5)
        self.assertEqual(progress["own_court"], [{"name": "den", "text": "size = [700, 600]"}])

    def test_two_tabs_closed_together_lose_nothing(self) -> None:
        self.browser.new_window()
        windows = []
        for width in (400, 420):
            (self.browser.site / f"{width}.toml").write_text(ENDLESS_COURT.format(width=width))
            self.browser.open(f"?court={width}.toml")
            self.browser.frames(200)
            windows.append(self.browser.new_window())
        for window in windows:
            self.browser.turn_to(window)
            self.browser.script("ignoreOtherTabs()")  # neither hears of the other's save, as if in the same instant
        for window in windows:
            self.browser.turn_to(window)
            self.browser.ask("/window", "DELETE")
        self.browser.turn_to(self.browser.ask("/window/handles", "GET")[-1])
        records = self.exported()["record"]
        self.assertEqual([record["best"] > 0 for record in records], [True, True])
        self.assertEqual(self.browser.script("return Object.keys(localStorage).filter((key) => /records/.test(key)).length"), 1)

    def test_two_tabs_games_on_one_court_both_count(self) -> None:
        (self.browser.site / "lost.toml").write_text(
            'size = [600, 600]\nedges = { left = "goal", right = "goal" }\nball = { position = [300, 500], velocity = [-900, 0] }\n'
            'paddle1 = { position = [43, 100] }\npaddle2 = { position = [557, 300] }\nrules = { kind = "match", points = 1, win_by = 1 }\n')
        self.store("records.toml", 'version = 3\nthis_copy = "earlier"\n')
        windows = []
        for _ in range(2):
            self.browser.open()
            self.browser.script("ignoreOtherTabs()")
            windows.append(self.browser.new_window())
        for window in windows:
            self.browser.turn_to(window)
            self.browser.drop(self.browser.site / "lost.toml")
            self.browser.wait_for("game.FS.readFile('/site-data/records.toml', {encoding: 'utf8'}).includes('losses')")
        self.assertEqual(sum(record["normal"]["losses"] for record in self.exported()["record"]), 2)

    def test_a_second_tab_shows_the_medals_of_the_first(self) -> None:
        self.browser.open()
        self.click("Tour")
        self.wait_to_see("0 of 75 medals")
        second = self.browser.new_window()
        self.browser.open()
        file = self.browser.folder / "gold.toml"
        file.write_text('version = 2\n[[record]]\ncourt = "tour-first-wall"\nunaided = { medal = "gold", figure = 9 }\n')
        self.browser.drop(file)
        self.browser.turn_to(second)
        self.wait_to_see("3 of 75 medals")

    def test_a_medal_won_in_the_first_tab_is_not_new_in_the_second(self) -> None:
        (self.browser.site / "knock.toml").write_text(MEDAL_COURT)
        self.browser.open("?court=knock.toml")
        second = self.browser.new_window()
        self.start_medal_court()
        self.wait_to_see("A new medal")
        self.browser.turn_to(second)
        self.browser.press_enter()
        self.wait_to_see("Try again")
        self.assertNotIn("A new medal", self.words())

    def test_damaged_files_are_kept_and_can_be_had(self) -> None:
        damaged = {"records.toml": "\0\0 no records", "settings.toml": "volume = 'loud'\n"}
        for name, text in damaged.items():
            self.store(name, text)
        self.start_medal_court()
        self.browser.keys("m")
        self.wait_until_stored('medal = "gold"')
        self.assertEqual(medals(self.exported()), ["gold"])
        kept = {file.name.split(".")[0] + ".toml": file.read_text() for file in self.downloaded("*.damaged", 2)}
        self.assertEqual(kept, damaged)

    def test_a_full_store_is_said_to_be_full_and_is_tried_again(self) -> None:
        self.store("courts/knock.toml", MEDAL_COURT)
        self.store("records.toml", "\0\0 no records")
        self.browser.script(FILL_STORAGE)
        self.start_medal_court()
        self.wait_until_told("no room left for this site's data, so records.toml is not stored")
        self.browser.wait_for("game.FS.analyzePath('/site-data/records.toml').exists")
        self.assertEqual(self.browser.script("return localStorage['pong/records.toml']"), "\0\0 no records")
        self.browser.script("for (const key of Object.keys(localStorage)) if (/^filler/.test(key)) delete localStorage[key]")
        self.wait_until_stored('medal = "gold"')
        self.assertEqual(self.browser.script("return localStorage['pong/records.toml.damaged']"), "\0\0 no records")

    def test_blocked_storage_is_said_to_be_blocked(self) -> None:
        self.browser.add_script("Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })")
        self.browser.open()
        self.browser.keys("m")
        self.wait_until_told("not keeping site data")
        self.assertTrue(self.is_moving())
