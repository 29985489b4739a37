"""How loud a match is, when there is music, and that it finds a device, from a recording of the real mix. $PONG is the program."""

import array
import itertools
import math
import os
import shutil
import sys
import time
import unittest
from pathlib import Path

PONG = os.environ["PONG"]
sys.path.append(str(Path(__file__).resolve().parents[2] / "scripts"))
from desktop import Desktop  # noqa: E402

RATE = 48000
WINDOW = RATE // 10

# Nobody moves. The ball is returned at the serve's speed, and then at twice that.
RALLY = """
size = [1200, 600]
edges = { left = "goal", right = "goal" }
ball = { position = [900, 300], velocity = [500, 0], speed = 500 }
paddle1 = { position = [43, 300], speed = 0 }
paddle2 = { position = [1157, 300], speed = 0 }
rules = { kind = "match", points = 1, win_by = 1, speed_up = 2, top_speed = 1000 }
"""
WIN = RALLY.replace("[1157, 300]", "[1157, 100]")
LOSS = RALLY.replace("[43, 300]", "[43, 100]").replace("[900, 300], velocity = [500", "[300, 300], velocity = [-500")


def record(court: str, seconds: float) -> array.array:
    """The stereo mix, for this long from its first sound."""
    with Desktop() as desktop:
        path, mix = desktop.folder / "court.toml", desktop.folder / "mix.raw"
        path.write_text(court)
        mix.touch()
        desktop.start(PONG, "play", path, "--renderer", "software", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(mix))
        for _ in range(300):
            time.sleep(0.1)
            data = mix.read_bytes()
            start = (len(data) - len(data.lstrip(b"\0"))) // 4 * 4
            end = start + 4 * round(seconds * RATE)
            if len(data) >= end:
                return array.array("h", data[start:end])
    raise AssertionError("the game was silent")


def above_250_hz(samples: array.array) -> list[float]:
    """A second-order Butterworth high-pass, in shares of full scale."""
    k = math.tan(math.pi * 250 / RATE)
    gain = 1 / (1 + math.sqrt(2) * k + k * k)
    a1, a2 = 2 * (k * k - 1) * gain, (1 - math.sqrt(2) * k + k * k) * gain
    x1 = x2 = y1 = y2 = 0.0
    passed = []
    for x in samples:
        y1, y2 = gain * (x - 2 * x1 + x2) - a1 * y1 - a2 * y2, y1
        x1, x2 = x, x1
        passed.append(y1 / 32768)
    return passed


def level(mix: array.array) -> float:
    """In dBFS: the RMS over both channels of the loudest 100 ms, above 250 Hz."""
    powers = ((left * left + right * right) / 2 for left, right in zip(above_250_hz(mix[0::2]), above_250_hz(mix[1::2])))
    sums = list(itertools.accumulate(powers, initial=0))
    return 10 * math.log10(max(after - before for before, after in zip(sums, sums[WINDOW:])) / WINDOW)


def pitch(mix: array.array, at: float) -> float:
    """In Hz, roughly: from the zero crossings in 100 ms."""
    part = mix[0::2][round(at * RATE) :][:WINDOW]
    return sum(a < 0 <= b for a, b in zip(part, part[1:])) * RATE / WINDOW


class Levels(unittest.TestCase):
    def test_a_laptop_carries_a_hit_and_a_fast_ball_is_louder(self) -> None:
        mix = record(RALLY, 3)
        served, fast = level(mix[:RATE]), level(mix[RATE:])
        print(f"a hit at the serve's speed {served:.1f} dBFS, at twice that {fast:.1f}")
        self.assertGreaterEqual(served, -22)
        self.assertGreaterEqual(fast, served + 6)
        self.assertLess(max(map(abs, mix)), 32767)

    def test_a_win_is_as_loud_and_rises_where_a_loss_falls(self) -> None:
        win, loss = record(WIN, 1.5), record(LOSS, 1.5)
        print(f"a win {level(win):.1f} dBFS, a loss {level(loss):.1f}")
        self.assertGreaterEqual(level(win), -16)
        self.assertGreater(pitch(win, 0.7), 1.2 * pitch(win, 0))
        self.assertLess(pitch(loss, 0.7), pitch(loss, 0) / 1.2)
        self.assertLess(max(map(abs, win + loss)), 32767)


class Music(unittest.TestCase):
    def test_the_title_has_music_only_while_its_window_has_the_focus(self) -> None:
        with Desktop() as desktop:
            mix = desktop.folder / "mix.raw"
            mix.touch()
            desktop.start(PONG, "--renderer", "software", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(mix))

            def wait_until(is_heard: bool) -> None:
                for _ in range(300):
                    time.sleep(0.1)
                    if any(mix.read_bytes()[-RATE:]) == is_heard:
                        return
                self.fail("the game stayed silent" if is_heard else "the music went on")

            for _ in range(2):
                desktop.focus_game()
                wait_until(is_heard=True)
                desktop.xdotool("search", "--maxdepth", 0, "--name", "", "windowfocus")  # the root window
                wait_until(is_heard=False)


class Plugging(unittest.TestCase):
    """The recording's file stands in for the device."""

    def play_and_plug_in(self, before: Path) -> None:
        with Desktop() as desktop:
            court, device, mix = (desktop.folder / name for name in ("court.toml", "device", "mix.raw"))
            court.write_text(RALLY)
            device.symlink_to(before)
            desktop.start(PONG, "play", court, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(device))
            desktop.focus_game()
            time.sleep(1)
            mix.touch()
            device.unlink()
            device.symlink_to(mix)
            for _ in range(300):
                time.sleep(0.1)
                if any(mix.read_bytes()):
                    return
            self.fail("the game stayed silent")

    def test_a_device_that_is_plugged_in_after_the_start_is_used(self) -> None:
        self.play_and_plug_in(before=Path("/no/such/device"))

    def test_a_device_that_fails_gives_way_to_the_next(self) -> None:
        self.play_and_plug_in(before=Path("/dev/full"))


if __name__ == "__main__":
    if not shutil.which("Xvfb"):
        print("Skipped, for want of Xvfb")
        sys.exit(77)
    unittest.main()
