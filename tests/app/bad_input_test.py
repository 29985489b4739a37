"""Files and options that are wrong get exit status 2 and a message that names the cause."""

import unittest

from shell import ROOT, ShellTest


class BadInputTest(ShellTest):
    def refusal(self, content: str | bytes, command: str = "pong simulate") -> str:
        (self.folder / "bad.toml").write_bytes(content.encode() if isinstance(content, str) else content)
        message = self.shell(f"{command} bad.toml", 2).stderr  # which fails if it is not UTF-8
        self.assertIn("bad.toml", message)
        return message

    def test_no_spelling_of_a_deep_key_dodges_the_limit(self) -> None:
        starts = ("", 'b = """x""""\n', "b = '\\'\n", 'b = "\\""\n', '# """\n', 'b = ""\n')
        for start, part in zip(starts, ('",".', "'='.", '"#".', '"\\"".', "a . ", '"".')):
            for shape in ("{}a = 1", "[{}a]", "c = {{ {}a = 1 }}"):
                for command in ("pong simulate", "pong replay --verify"):
                    self.assertIn("at most 16 parts", self.refusal(start + shape.format(part * 150_000), command))
        self.assertIn("16 brackets", self.refusal("a = " + "{a=" * 200))

    def test_dots_and_brackets_in_text_are_free(self) -> None:
        text = ".[" * 3000
        (self.folder / "dots.toml").write_text(f'size = [8, 6] # {text}\ndescription = "{text}"')
        self.shell("pong simulate dots.toml --seconds 1")

    def test_a_huge_replay_of_junk_is_refused_before_it_is_parsed(self) -> None:
        for item in ("1,", "[],", "{},", '"",', "{a.b=1},"):
            junk = "a = [" + item * (7_000_000 // len(item)) + "]"
            self.assertIn("more values", self.refusal(junk, "pong replay --verify"))

    def test_a_slip_is_named(self) -> None:
        for line, advice in {
            "gravity = 9,81": "write 9.81",
            "gravity = 1,000": "write 1000 or 1.000",
            "gravity = 9.81 m/s": "no unit",
            "drag = .5": "write 0.5",
            "size = 800x600": "[800, 600]",
            "size = (800, 600)": "written [800, 600]",
            "name = “Mine”": "curly quotes",
            "look = arcade": 'write "arcade"',
            "gravity: 5": "equals sign",
            "// mine": "starts with #",
            "gravity =": "missing",
            "pace = 1\npace = 2": "twice",
        }.items():
            self.assertIn(advice, self.refusal(line + "\n"))
        self.assertIn("write 9.81", self.shell("pong simulate --set gravity=9,81", 2).stderr)

    def test_an_encoding_is_named(self) -> None:
        for encoding, cause in {"utf-16": "UTF-16", "utf-16-be": "UTF-16", "utf-32": "UTF-32", "latin-1": ":2: this line"}.items():
            self.assertIn(cause, self.refusal('size = [8, 6]\nname = "Café"'.encode(encoding)))
        self.assertIn("binary", self.refusal((ROOT / "assets/icons/pong-48.png").read_bytes()))

    def test_a_file_of_the_other_kind_is_pointed_to_its_command(self) -> None:
        self.assertIn("pong play bad.toml", self.refusal("size = [8, 6]", "pong replay"))
        self.assertIn("pong replay bad.toml", self.refusal((ROOT / "tests/samples/replay-1-classic.toml").read_bytes()))

    def test_table_tennis_ends_where_every_serve_is_a_fault(self) -> None:
        game = self.summary("simulate table-tennis --set gravity=5000 --seed 1 --record game.toml")
        self.assertEqual(game["unfinished"], 0)
        self.shell("pong replay game.toml --verify")

    def test_invalid_bytes_are_not_echoed(self) -> None:
        self.assertIn("not UTF-8", self.shell(r"pong simulate --set $'name=\xff'", 2).stderr)
        self.assertIn("\ufffd.toml", self.shell(r"echo x > $'\xff.toml'; pong simulate $'\xff.toml'", 2).stderr)
        self.shell(r"echo 'size = [8, 6]' > $'\xff.toml'; pong simulate $'\xff.toml' --seconds 1 --record game.toml")
        self.assertEqual(self.summary("replay game.toml")["court"], "\ufffd")

    def test_a_name_with_invalid_bytes_is_not_echoed(self) -> None:
        for command in ("simulate", "replay"):  # the shell's output is read as strict UTF-8
            self.assertIn("caf", self.shell(rf"pong {command} $'caf\xe9.toml'", 2).stderr)


if __name__ == "__main__":
    unittest.main()
