"""A match in a real window, with real keys, and with the sound recorded. $PONG is the program."""

import array
import math
import os
import re
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path
from typing import Callable

PONG = os.environ["PONG"]
ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "scripts"))
from desktop import Desktop  # noqa: E402

HAS_GPU = any(any(Path("/dev").glob(device)) for device in ("dri/renderD*", "nvidiactl", "dxg"))
WIDTH, HEIGHT = 1280, 720
PLAYER_ONE, PANEL = bytes.fromhex("56B4E9"), bytes.fromhex("161E38")

# The ball starts level with both paddles, so player 2 returns it, and player 1 has moved away by then.
COURT = """
size = [1200, 600]
edges = { left = "goal", right = "goal" }
ball = { position = [600, 300], velocity = [450, 0] }
paddle1 = { position = [43, 300] }
paddle2 = { position = [1157, 300], speed = 0 }
rules = { kind = "match", points = 1, win_by = 1 }
"""


def ring_of_a_hit(t: float) -> float:
    """A hit without its crack of noise: three dying sines, of which two start sharp, overdriven."""
    settled = 0.012 * (1 - math.exp(-t / 0.012))
    rings = ((1.7, 392, 0.05, 260), (0.5, 98, 0.04, 120), (0.4, 1176, 0.02, 0))
    return math.tanh(1.5 * sum(level * math.sin(math.tau * (hertz * t + drop * settled)) * math.exp(-t / decay) for level, hertz, decay, drop in rings))


class Window(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = Desktop(f"{WIDTH}x{HEIGHT}")
        self.addCleanup(self.desktop.close)
        self.folder = self.desktop.folder
        self.desktop.environment |= {
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(self.folder / "mix.raw"),
            "ASAN_OPTIONS": "detect_leaks=0",  # the X11 and D-Bus libraries keep memory to the end
        }

    def open_game(self, *arguments: str, **environment: str) -> subprocess.Popen:
        game = self.desktop.start(PONG, *arguments, "--renderer", "software", **environment)
        self.wait_for("a picture", lambda: PLAYER_ONE in self.picture())
        self.desktop.focus_game()
        return game

    def picture(self) -> bytes:
        return self.desktop.output("import", "-window", "root", "-depth", "8", "rgb:-")

    def paddle_height(self) -> float | None:
        """From 0 at the foot of the screen to 1 at its top. Only the paddle is so tall a stripe of its colour."""
        picture = self.picture()
        for x in range(0, WIDTH // 4, 4):
            column = "".join("#" if picture.startswith(PLAYER_ONE, 3 * (WIDTH * y + x)) else " " for y in range(HEIGHT))
            if stripe := re.search("#{80,}", column):
                return 1 - sum(stripe.span()) / 2 / HEIGHT
        return None

    def shows_a_dialog(self) -> bool:
        return self.picture().count(PANEL) > WIDTH * HEIGHT / 25

    def wait_for(self, what: str, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 30
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"never saw {what}")

    def test_from_the_title_to_a_rematch(self) -> None:
        (self.folder / "pong/courts").mkdir(parents=True)
        (self.folder / "pong/courts/short.toml").write_text(COURT)
        (self.folder / "pong/settings.toml").write_text('court = "short"\nmusic_volume = 0')
        game = self.open_game()
        self.desktop.xdotool("key", "Return", "keydown", "Up")
        self.wait_for("the paddle go up", lambda: (self.paddle_height() or 0) > 0.75)

        self.desktop.xdotool("keyup", "Up", "key", "space")
        self.wait_for("the pause", self.shows_a_dialog)
        paused = self.picture()
        time.sleep(0.5)
        self.assertTrue(self.picture() == paused, "the picture moved during the pause")

        self.desktop.xdotool("key", "space")
        self.wait_for("the game go on", lambda: self.picture() != paused)
        self.wait_for("the result", self.shows_a_dialog)

        def is_back_at_the_start() -> bool:
            self.desktop.xdotool("key", "Return")  # a result takes no keys at first
            return 0.4 < (self.paddle_height() or 0) < 0.6

        self.wait_for("the rematch", is_back_at_the_start)
        game.terminate()
        self.assertEqual(game.wait(), 0)
        self.check_hit()

    def check_hit(self) -> None:
        """The first sound that is not in the middle is the hit, on the right, and nothing clips."""
        mix = array.array("h", (self.folder / "mix.raw").read_bytes())
        left, right = mix[0::2], mix[1::2]
        hit = [ring_of_a_hit(i / 48000) for i in range(9600)]
        start = next(i for i, pair in enumerate(zip(left, right)) if pair[0] != pair[1])

        def likeness(at: int) -> float:
            heard = right[at : at + len(hit)]
            return sum(a * b for a, b in zip(heard, hit)) / (sum(a * a for a in heard) * sum(b * b for b in hit)) ** 0.5

        self.assertGreater(max(map(likeness, range(start - 3, start + 1))), 0.99)
        self.assertGreater(max(right[start : start + len(hit)]), 2 * max(left[start : start + len(hit)]))
        self.assertTrue(5000 < max(map(abs, mix)) < 32767)

    @unittest.skipIf(HAS_GPU, "this machine has a GPU")
    def test_with_no_gpu_the_default_renderer_loads_no_opengl(self) -> None:
        game = self.desktop.start(PONG, "play")
        self.wait_for("a picture", lambda: PLAYER_ONE in self.picture())
        self.assertNotRegex(Path(f"/proc/{game.pid}/maps").read_text(), "libGL|libLLVM|swrast")

    def test_with_no_sound_device_it_warns_once_and_plays(self) -> None:
        game = self.open_game("play", "--seed", "1", SDL_AUDIODRIVER="alsa", AUDIODEV="no-such-card")
        game.terminate()
        self.assertEqual(game.wait(), 0)
        self.assertRegex(game.stderr.read().decode(), r"\Apong: warning: no sound.*\n\Z")


if __name__ == "__main__":
    missing = [tool for tool in ("Xvfb", "xdotool", "import") if not shutil.which(tool)]
    if missing:
        print("Skipped, for want of", ", ".join(missing))
        sys.exit(77)
    unittest.main()
