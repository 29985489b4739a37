"""pong replay --gif, with no display."""

import unittest

from shell import ShellTest


class ClipTest(ShellTest):
    def setUp(self) -> None:
        super().setUp()
        self.shell("pong simulate --p1 hard --p2 expert --seed 3 --seconds 70 --record game.toml")

    def test_ten_seconds_are_under_a_megabyte(self) -> None:
        self.shell("pong replay game.toml --gif clip.gif --from 14 --to 24")
        clip = (self.folder / "clip.gif").read_bytes()
        self.assertEqual(clip[:10], b"GIF89a" + (640).to_bytes(2, "little") + (360).to_bytes(2, "little"))
        self.assertLess(len(clip), 1_000_000)

    def test_a_range_stops_at_the_end_and_can_go_to_standard_output(self) -> None:
        self.shell("pong replay game.toml --gif a.gif --from 69.5; pong replay game.toml --gif - --from 69.5 --to 500 | cmp - a.gif")

    def test_a_game_with_no_rally_has_a_clip(self) -> None:
        self.shell("pong simulate --seconds 0 --record none.toml; pong replay none.toml --gif clip.gif; test -s clip.gif")

    def test_bad_options_are_refused_and_nothing_is_written(self) -> None:
        for options, words in (
            ("--gif clip.gif --from 0 --to 61", "can hold 60 s"),
            ("--gif clip.gif --from 70", "before the replay's end"),
            ("--gif clip.gif --from 5 --to 5", "after --from"),
            ("--gif clip.gif --from nan", "must be a number"),
            ("--gif clip.gif --verify", "excludes"),
            ("--from 1", "requires --gif"),
            ("--gif game.toml", "cannot both be"),
        ):
            self.assertIn(words, self.shell(f"pong replay game.toml {options}", 2).stderr)
        self.shell("test ! -e clip.gif; pong replay game.toml --verify")


if __name__ == "__main__":
    unittest.main()
