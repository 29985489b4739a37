"""`pong link`, and links in place of courts and replays."""

import base64
import unittest
import zlib

from shell import ShellTest

PAGE = "https://example.org/pong/"


class Links(ShellTest):
    def link(self, arguments: str) -> str:
        return self.shell(f"pong link {arguments}").stdout.strip()

    def test_another_program_can_unpack_a_link_and_make_one(self) -> None:
        text = self.shell("pong courts pinball").stdout
        page, data = self.link(f"pinball --page {PAGE}").split("#court=")
        self.assertEqual((page, zlib.decompress(base64.urlsafe_b64decode(data + "=="), -15).decode()), (PAGE, text))
        data = base64.urlsafe_b64encode(zlib.compress(text.encode())[2:-4]).decode().rstrip("=")
        self.assertEqual(self.shell(f"pong courts '#court={data}'").stdout, text)

    def test_the_address_is_the_option_or_else_the_setting(self) -> None:
        (self.folder / "pong").mkdir()
        (self.folder / "pong/settings.toml").write_text(f'version = 3\npage = "{PAGE}"\n')
        self.assertTrue(self.link("solo").startswith(f"{PAGE}#court="))
        bare = self.shell("pong link solo --page ''")
        self.assertTrue(bare.stdout.startswith("#court="))
        self.assertIn("paste this into Pong", bare.stderr)
        self.assertEqual(self.link(f"'{bare.stdout}'"), self.link("solo"))
        self.assertIn("https://", self.shell("pong link solo --page example.org", 2).stderr)

    def test_a_challenge_gives_its_seed_and_opponent_unless_options_do(self) -> None:
        link = self.link("gravity") + "&seed=5&beat=2&against=hard&by=Ann"
        self.assertEqual(self.summary(f"simulate '{link}' --trace t.csv --seconds 20"),
                         self.summary("simulate gravity --seed 5 --p2 hard --seconds 20"))
        options = "--seed 6 --p2 easy --set gravity=50 --seconds 20"
        self.assertEqual(self.summary(f"simulate '{link}' {options}"), self.summary(f"simulate gravity {options}"))

    def test_a_short_replay_verifies_from_its_link_and_a_long_one_is_refused(self) -> None:
        played = self.summary("simulate --seed 1 --seconds 20 --record short.toml")
        self.assertEqual(self.summary(f"replay '{self.link('short.toml')}' --verify --bounces b.csv"), played)
        self.shell("pong simulate --seed 1 --p1 hard --p2 hard --record long.toml")
        self.assertIn("too long for a link", self.shell("pong link long.toml", 2).stderr)

    def test_a_wrong_link_says_what_is_wrong(self) -> None:
        link = self.link("solo")
        for command in ("play", "simulate", "courts", "link", "replay"):
            self.assertIn("cut short", self.shell(f"pong {command} '{link[:-9]}'", 2).stderr)
        self.assertIn("pong play", self.shell(f"pong replay '{link}'", 2).stderr)

    def test_a_file_whose_name_is_like_a_link_is_still_a_file(self) -> None:
        self.shell("pong courts solo > 'a#court=1.toml'; pong simulate 'a#court=1.toml' --seconds 1")


if __name__ == "__main__":
    unittest.main()
