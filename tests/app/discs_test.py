"""Discs, through the finished program and its CSV."""

import csv
import unittest

from shell import ShellTest

COURT = """size = [9, 7]
[collisions]
restitution = 1
[[disc]]
position = [2, 3]
velocity = [2, 0]
radius = 0.25
mass = 2
[[disc]]
position = [4.5, 3]
radius = 0.25
"""


class DiscsTest(ShellTest):
    def rows(self, arguments: str) -> list[dict[str, str]]:
        (self.folder / "two.toml").write_text(COURT)
        self.shell(f"pong simulate two.toml --seconds 1.5 --record game.toml {arguments} out.csv")
        return list(csv.DictReader((self.folder / "out.csv").read_text().splitlines()))

    def test_the_trace_has_only_the_discs_and_ends_with_their_momentum_and_energy(self) -> None:
        rows = self.rows("--trace")
        self.assertEqual(list(rows[0])[-6:], ["p2_y", "mass", "px", "py", "kinetic", "potential"])
        self.assertEqual([row["ball"] for row in rows], ["0", "1"] * 181)
        self.assertEqual([float(rows[0][key]) for key in ("tick", "energy", "mass", "px", "py")], [0, 2, 2, 4, 0])
        self.assertAlmostEqual(float(rows[-2]["px"]) + float(rows[-1]["px"]), 4, 12)

    def test_kinetic_and_potential_count_the_mass_and_start_from_the_floor(self) -> None:
        first = self.rows("--set gravity=10 --trace")[0]
        self.assertEqual([float(first[key]) for key in ("energy", "kinetic", "potential")], [32, 4, 2 * 10 * 2.75])
        self.assertAlmostEqual(sum(float(row["kinetic"]) for row in self.rows("--trace")[-2:]), 4, 12)

    def test_a_collision_is_two_rows_and_set_changes_it(self) -> None:
        for restitution, speeds in ((1, (2 / 3, 8 / 3)), (0, (4 / 3, 4 / 3))):
            rows = self.rows(f"--set collisions.restitution={restitution} --bounces")
            self.assertEqual([(row["ball"], row["surface"]) for row in rows], [("0", "ball"), ("1", "ball")])
            for row, speed in zip(rows, speeds):
                self.assertAlmostEqual(float(row["time"]), 1, 12)
                self.assertAlmostEqual(float(row["vx_after"]), speed, 12)

    def test_a_row_that_spans_the_box_bounces_a_dropped_disc(self) -> None:
        places = [(0.5, 0.5), (1.5, 0.5), (2.5, 0.5), (3.5, 0.5), (1.8, 4)]
        discs = "".join(f"[[disc]]\nposition = [{x}, {y}]\nradius = 0.5\n" for x, y in places)
        (self.folder / "row.toml").write_text("size = [4, 5]\ngravity = 9.81\n" + discs)
        self.shell("pong simulate row.toml --seconds 0.75 --bounces out.csv")
        rows = list(csv.DictReader((self.folder / "out.csv").read_text().splitlines()))
        self.assertLess(len(rows), 20)
        self.assertGreater(float([row for row in rows if row["ball"] == "4"][-1]["vy_after"]), 0)

    def test_a_replay_gives_the_same_trace(self) -> None:
        self.rows("--trace")
        self.shell("pong replay game.toml --verify --trace again.csv; cmp out.csv again.csv")

    def test_a_court_without_discs_keeps_its_columns(self) -> None:
        self.shell("pong simulate classic --set ball.mass=2 --seconds 1 --trace out.csv")
        self.assertTrue((self.folder / "out.csv").read_text().splitlines()[0].endswith(",p2_y"))


if __name__ == "__main__":
    unittest.main()
