"""Ramps, bumpers, portals and movers, as the command line and a bot see them."""

import csv
import json
import unittest

from shell import ROOT, ShellTest

SAMPLES = ROOT / "tests/samples"

# The ball goes through the portal, up off the ramp, and back down off the bumper.
PERISCOPE = """
size = [1200, 600]
ball = { radius = 10, position = [100, 100], velocity = [300, 0] }
rules.wait = 0
portal = [{ position = [210, 100], exit = [610, 200], size = [20, 40] }]
ramp = [{ from = [700, 100], to = [900, 300], thickness = 20 }]
bumper = [{ position = [771.7157287525381, 500], radius = 40, kick = 100, hits = 1 }]
"""


class Pieces(ShellTest):
    def states(self, answers: str, court: object) -> list[dict]:
        lines = self.shell(f"printf '{answers}' | pong simulate {court} --p1 pipe --seed 1").stdout
        return [json.loads(line) for line in lines.splitlines()]

    def test_the_bounces_name_each_piece_and_a_replay_gives_the_same(self) -> None:
        (self.folder / "court.toml").write_text(PERISCOPE)
        played = self.summary("simulate court.toml --seconds 2 --seed 1 --bounces played.csv --record game.toml")
        rows = list(csv.DictReader((self.folder / "played.csv").read_text().splitlines()))
        self.assertEqual([row["surface"] for row in rows], ["portal", "ramp", "bumper"])
        x = 800 - 20 * 2**0.5
        for row, wanted in zip(rows, [(200, 100, 300, 0), (x, 200, 0, 300), (x, 450, 0, -400)]):
            for column, number in zip(("x", "y", "vx_after", "vy_after"), wanted):
                self.assertAlmostEqual(float(row[column]), number, 8)
        self.assertEqual(self.summary("replay game.toml --verify --bounces again.csv"), played)
        self.shell("cmp played.csv again.csv")

    def test_a_bot_is_told_each_shape_and_where_a_mover_is_now(self) -> None:
        first, later = self.states(r"0 0 60\n", SAMPLES / "pieces.toml")[:2]
        still = {"vx": 0, "vy": 0, "standing": True}
        self.assertCountEqual(first["pieces"], [
            {"kind": "barrier", "x": 1080, "y": 150, "width": 20, "height": 80, **still, "vy": 200},
            {"kind": "ramp", "x": 400, "y": 40, "from": [300, 0], "to": [500, 80], "thickness": 14, **still},
            {"kind": "bumper", "x": 130, "y": 380, "radius": 30, "kick": 400, "hits": 20, **still},
            {"kind": "portal", "x": 700, "y": 480, "width": 18, "height": 160, "exit": [100, 150], **still},
            {"kind": "portal", "x": 100, "y": 150, "width": 18, "height": 160, "exit": [700, 480], **still},
        ])
        self.assertEqual([each["y"] for each in later["pieces"] if each["kind"] == "barrier"], [250])
        self.assertEqual(self.states("", "classic")[0]["pieces"], [])

    def test_a_broken_piece_keeps_its_place_in_the_list(self) -> None:
        (self.folder / "court.toml").write_text(PERISCOPE + "[paddle1]\n")
        before, after = (state["pieces"] for state in self.states(r"0 0 240\n", "court.toml")[:2])
        self.assertEqual(after, [each | {"hits": 0, "standing": False} if each["kind"] == "bumper" else each for each in before])
        self.assertNotEqual(after, before)

    def test_an_old_replay_of_a_disc_on_a_corner_plays_through_its_checkpoints(self) -> None:
        """In that game the disc rested on the corner as a square. Now it rolls off, and each checkpoint puts it back."""
        summary = self.summary(f"replay {SAMPLES}/replay-2-ledge.toml --trace trace.csv --every 600")
        self.assertEqual((summary["ticks"], summary["hash"]), (3000, "55c5f88359b223d5"))
        heights = {int(row["tick"]): float(row["y"]) for row in csv.DictReader((self.folder / "trace.csv").read_text().splitlines())}
        self.assertEqual([heights[tick] for tick in (600, 1200, 2400, 3000)], [1, 3.5, 3.5, 3.5])


if __name__ == "__main__":
    unittest.main()
