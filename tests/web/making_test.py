"""What a player makes in the page: a court, and a clip."""

from visit import Visit


class Making(Visit):
    def has_begun_a_clip(self) -> bool:
        return "Making the clip" in self.words() or bool(self.said("notice"))

    def test_a_draft_survives_a_reload(self) -> None:
        self.browser.open()
        for label in ("Make", "For one", "Bumper", "The court"):
            self.click(label)
        self.wait_until_stored("[[bumper]]")
        self.browser.open()
        for label in ("Make", "My court", "Save"):
            self.click(label)
        self.assertIn("[[bumper]]", self.downloaded("my-court*.toml")[0].read_text())

    def test_a_clip_is_downloaded(self) -> None:
        self.open_a_short_match()
        self.control("Rematch")
        self.open_more()
        self.browser.wait_until(lambda: self.click("Save a clip") or self.has_begun_a_clip(), "the clip is begun")
        clip = self.downloaded("*.gif")[0].read_bytes()
        self.assertEqual((clip[:6], clip[-1:]), (b"GIF89a", b";"))
