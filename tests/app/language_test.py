"""What a command prints and writes is the same in every language."""

import unittest

from shell import ShellTest


class Language(ShellTest):
    def test_output_and_files_ignore_the_system_and_the_setting(self) -> None:
        def everything() -> str:
            result = self.shell(
                "pong courts; pong simulate puck --seed 1 --seconds 5 --json --trace t.csv --record r.toml;"
                "cat t.csv r.toml; rm t.csv r.toml; pong join 127.0.0.1:0 || true"
            )
            return result.stdout + result.stderr

        self.environment |= {"LANG": "C", "LANGUAGE": ""}
        english = everything()
        self.assertIn("a port is a whole number", english)
        self.environment |= {"LANG": "de_DE.UTF-8", "LANGUAGE": "de"}
        self.shell("mkdir -p pong; echo 'language = \"uk\"' >pong/settings.toml")
        self.assertEqual(everything(), english)

    def test_an_unknown_language_is_refused_with_the_choices(self) -> None:
        self.assertIn("pt_BR", self.shell("pong --language tlh", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
