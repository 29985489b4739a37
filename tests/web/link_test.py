"""Links that hold a court or a replay."""

import unittest

from visit import Visit, pong


def bare_link(name: object) -> str:
    return pong("link", name, "--page", "").strip()


class Links(Visit):
    def test_a_court_opens_with_the_page_and_is_stored_when_kept(self) -> None:
        court = self.browser.site / "Ice house.toml"
        court.write_text("size = [800, 600]\n")
        self.browser.open(bare_link(court))
        self.wait_to_see("Ice house")
        self.click("Keep this court")
        self.wait_until_stored("Ice house")
        self.click("Play")
        self.browser.wait_until(self.is_moving, "the game has begun")

    def test_a_new_link_opens_in_the_page_that_is_running(self) -> None:
        replay = self.browser.site / "short.toml"
        pong("simulate", "--seed", 1, "--seconds", 10, "--record", replay)
        self.browser.open()
        for link, words in ((bare_link("solo") + "&seed=1&beat=12&by=Zo%C3%AB", "Beat Zoë: 12 returns"),
                            (bare_link("solo")[:-9], "cut short"), (bare_link(replay), "0:10")):
            self.browser.script("location.hash = arguments[0]", link)
            self.wait_to_see(words)


if __name__ == "__main__":
    unittest.main()
