"""Measures each figure of docs/performance.md beside its reference: measure.py BUILD_DIR [PART...]."""

import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

sys.path.append(str(Path(__file__).resolve().parent.parent / "scripts"))
from desktop import Desktop  # noqa: E402

BUILD = Path(sys.argv[1]).resolve()
PONG, BENCH = BUILD / "pong", BUILD / "bench"
SOFTWARE = ["--renderer", "software"]
MATCH = ["play", "--p1", "hard", "--p2", "hard", "--seed", "1"]
BOX = "size = [1200, 600]\nball = { radius = 9, speed = 600 }\nrules.wait = 0\n"
FRAME = 1 / 60


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def output(*command: object) -> str:
    return subprocess.check_output(list(map(str, command)), text=True)


def simulate(*arguments: object) -> tuple[float, int]:
    """The seconds that the whole process took, and its ticks."""
    start = time.monotonic()
    summary = json.loads(output(PONG, "simulate", *arguments, "--seed", 1, "--json"))
    return time.monotonic() - start, summary["ticks"]


def physics(folder: Path) -> None:
    (folder / "box.toml").write_text(BOX)

    def in_box(balls: int, seconds: int) -> tuple[float, int]:
        return simulate(folder / "box.toml", "--set", f"ball.count={balls}", "--seconds", seconds)

    for name, balls, ticks, ours in (
        ("A tick of `classic`", 1, 1_000_000, lambda: simulate("--p1", "hard", "--p2", "hard", "--games", 200)),
        ("1,000 balls, per ball and tick", 1000, 600, lambda: in_box(1000, 600)),
    ):
        runs = [(ours(), float(output(BENCH / "box2d_balls", balls, ticks))) for _ in range(15)]
        pong = median(seconds / done for (seconds, done), _ in runs) / balls * 1e9
        box2d = median(seconds for _, seconds in runs) / ticks / balls * 1e9
        row(name, f"{pong:.1f} ns", f"{box2d:.0f} ns", f"{box2d / pong:.1f} times faster")

    base, crowded, longer = (median(in_box(*size)[0] for _ in range(5)) for size in ((1000, 300), (10000, 300), (1000, 3000)))
    row("Ten times the balls; ten times the seconds", "", "", f"{crowded / base:.1f} and {longer / base:.1f} times the time")


def bot(_: Path) -> None:
    start = time.monotonic()
    command = [sys.executable, Path(__file__).parent.parent / "examples/bot/bot.py", PONG, "simulate", "--p2", "easy", "--games", "10", "--seed", "1", "--json"]
    decisions = json.loads(subprocess.run(command, capture_output=True, check=True).stderr)["ticks"]
    row("Decisions a second by the Python bot", f"{decisions / (time.monotonic() - start):,.0f}", "", "")


def replays(folder: Path) -> None:
    file = folder / "replay.toml"
    for name, arguments in (
        ("`classic`", ["classic", "--set", "rules.points=999"]),
        ("`table-tennis`", ["table-tennis", "--set", "rules.points=999"]),
        ("10,000 balls", ["multiball", "--set", "ball.count=10000", "--set", "edges.bottom=wall"]),
    ):
        simulate(*arguments, "--seconds", 600, "--record", file)
        longest = float(output(BENCH / "seek_time", file))
        row(f"Longest seek in ten minutes of {name}", f"{longest * 1000:.2f} ms", "", f"a file of {file.stat().st_size / 1000:,.0f} KB")


def long_jobs(folder: Path) -> None:
    file, clip = folder / "replay.toml", folder / "clip.gif"
    for court in ("classic", "multiball"):
        simulate(court, "--p1", "hard", "--p2", "expert", "--seconds", 30, "--record", file)
        start = time.monotonic()
        output(PONG, "replay", file, "--gif", clip, "--from", 14, "--to", 24)
        row(f"A clip of ten seconds of `{court}`", f"{time.monotonic() - start:.2f} s", "", f"a file of {clip.stat().st_size / 1000:,.0f} KB")
    simulate("multiball", "--set", "ball.count=10000", "--set", "edges.bottom=wall", "--seconds", 1200, "--record", file)
    longest, whole = map(float, output(BENCH / "open_time", file).split())
    row(f"Longest frame in opening a replay of {file.stat().st_size / 1e6:.0f} MB", f"{longest * 1000:.0f} ms", "", f"{whole:.1f} s in all")


class Probed:
    """A program in a window, with the probe noting its frames."""

    def __init__(self, desktop: Desktop, *command: object) -> None:
        self.log = desktop.folder / "frames"
        self.launched = time.monotonic()
        with self.log.open("w") as log:
            self.process = desktop.start(*command, stdout=log, LD_PRELOAD=str(BENCH / "libframe_probe.so"))

    def cpu(self, seconds: int) -> float:
        """Percent of a core, over all its threads."""

        def nanoseconds() -> int:
            return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{self.process.pid}/task").glob("*/schedstat"))

        time.sleep(2)
        before = nanoseconds()
        time.sleep(seconds)
        return (nanoseconds() - before) / 1e7 / seconds

    def peak_memory(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024

    def frames(self) -> list[tuple[float, ...]]:
        """Ends the program, and gives when each frame began and when it was shown."""
        self.process.terminate()
        self.process.wait()
        return [tuple(map(float, line.split())) for line in self.log.read_text().splitlines()]


def launch(_: Path) -> None:
    def first_frame(*command: object) -> float:
        program = Probed(desktop, *command)
        time.sleep(0.5)
        return (program.frames()[0][1] - program.launched) * 1000

    with Desktop() as desktop:
        runs = [(first_frame(PONG, *SOFTWARE), first_frame(BENCH / "empty_window")) for _ in range(15)]
    pong, empty = map(median, zip(*runs))
    row("Launch to first frame", f"{pong:.1f} ms", f"{empty:.1f} ms", f"{pong / empty:.2f} times")


def cpu(_: Path) -> None:
    with Desktop() as desktop:
        empty = Probed(desktop, BENCH / "empty_window")
        empty_cpu, empty_memory = empty.cpu(20), empty.peak_memory()
        empty.frames()
        for renderer in ("software", "auto"):
            game = Probed(desktop, PONG, *MATCH, "--renderer", renderer)
            playing, memory = game.cpu(20), game.peak_memory()
            desktop.xdotool("key", "space")
            paused = game.cpu(10)
            game.frames()
            row(f"Peak memory, `{renderer}`", f"{memory:.1f} MiB", f"{empty_memory:.1f} MiB", f"{memory / empty_memory:.2f} times")
            row(f"CPU in a match, `{renderer}`", f"{playing:.1f}%", f"{empty_cpu:.1f}%", f"{playing - empty_cpu:+.1f} points")
            row(f"CPU when paused, `{renderer}`", f"{paused:.2f}%", "", "")


def places(_: Path) -> None:
    """The same match in each place and in none, and then one with bricks. A place brings its music."""
    with Desktop() as desktop:

        def cost(*arguments: str) -> tuple[float, float]:
            game = Probed(desktop, PONG, *arguments, *SOFTWARE)
            figures = game.cpu(10), game.peak_memory()
            game.frames()
            return figures

        plain_cpu, plain_memory = cost(*MATCH)
        for court, names in (("classic", ("rooftops", "orchard", "glacier", "forge", "orbit")), ("bricks", ("orchard",))):
            costs = [cost("play", court, *MATCH[1:], "--set", f"place={name}") for name in names]
            most_cpu, most_memory = map(max, zip(*costs))
            name = f"`{court}` in " + ("the costliest place" if len(names) > 1 else f"the {names[0]}")
            row(f"CPU of {name}", f"{most_cpu:.1f}%", f"{plain_cpu:.1f}%", f"{most_cpu - plain_cpu:+.1f} points")
            row(f"Peak memory of {name}", f"{most_memory:.1f} MiB", f"{plain_memory:.1f} MiB", f"{most_memory - plain_memory:+.1f} MiB")


def frame_row(name: str, game: Probed) -> None:
    times = [(shown - began) * 1000 for began, shown in game.frames()]
    share = sum(each < FRAME * 1000 for each in times) / len(times)
    spread = f"{median(times):.1f} ms; 99% under {quantiles(times, n=100)[-1]:.1f}"
    row(f"{name}, a frame", spread, "", f"{share:.1%} under 16.7 ms")


def crowd(_: Path) -> None:
    balls = ["--set", "ball.count=10000", "--set", "edges.bottom=wall", "--set", "rules.wait=0"]
    for width, height in ((1280, 720), (3840, 2160)):
        with Desktop(f"{width}x{height}") as desktop:
            (desktop.folder / "pong").mkdir()
            (desktop.folder / "pong/settings.toml").write_text(f"[window]\nwidth = {width}\nheight = {height}\n")
            game = Probed(desktop, PONG, "play", "multiball", *balls, "--p1", "hard", "--seed", 1, *SOFTWARE)
            time.sleep(30)
            assert f"{width}x{height}".encode() in desktop.output("xdotool", "search", "--name", "^Pong$", "getwindowgeometry")
            frame_row(f"10,000 balls at {width} × {height}", game)


def bricks(folder: Path) -> None:
    """The bricks take up to 99 hits, so most stand, cracked, for the whole run. No edge lets a ball out."""
    wall = "".join(
        f"[[barrier]]\nposition = [{700 + index % 16 * 30}, {30 + index // 16 * 36}]\nsize = [18, 16]\nhits = {99 - index % 16 * 6}\n"
        for index in range(256)
    )
    (folder / "bricks.toml").write_text("size = [1200, 600]\nball = { radius = 6, speed = 600, count = 100 }\nrules.wait = 0\n[paddle1]\n" + wall)
    with Desktop() as desktop:
        game = Probed(desktop, PONG, "play", folder / "bricks.toml", "--p1", "hard", "--seed", 1, *SOFTWARE)
        time.sleep(20)
        frame_row("256 bricks and 100 balls", game)


def pieces_court(count: int) -> str:
    """Ramps, bumpers, movers and the boxes of portals in equal numbers, spread over one court with 100 balls."""
    text = "size = [1200, 600]\nball = { radius = 6, speed = 600, count = 100, position = [40, 300] }\nrules = { wait = 0, top_speed = 900 }\n"
    cells = random.Random(1).sample([(120 + column * 52, 40 + row * 43) for column in range(20) for row in range(13)], count)
    for first in range(0, count, 8):
        group = cells[first : first + 8]
        for x, y in group[0:2]:
            text += f"[[ramp]]\nfrom = [{x - 10}, {y - 6}]\nto = [{x + 10}, {y + 6}]\nthickness = 6\n"
        for x, y in group[2:4]:
            text += f"[[bumper]]\nposition = [{x}, {y}]\nradius = 9\nkick = 50\n"
        for x, y in group[4:6]:
            text += f"[[barrier]]\nposition = [{x - 8}, {y}]\nsize = [10, 16]\nmoves_to = [{x + 8}, {y}]\nperiod = 2\n"
        if len(group) == 8:
            text += f"[[portal]]\nposition = {list(group[6])}\nexit = {list(group[7])}\nsize = [8, 20]\n"
    return text


def pieces(folder: Path) -> None:
    for count in (25, 250, 256):
        (folder / f"{count}.toml").write_text(pieces_court(count))
    few, many = (median(simulate(folder / f"{count}.toml", "--seconds", 60)[0] for _ in range(5)) for count in (25, 250))
    row("Ten times the pieces, from 25 to 250, a tick", f"{few / 7200 * 1e6:.0f} and {many / 7200 * 1e6:.0f} µs", "", f"{many / few:.1f} times the time")
    with Desktop() as desktop:
        game = Probed(desktop, PONG, "play", folder / "256.toml", "--seed", 1, *SOFTWARE)
        time.sleep(20)
        frame_row("256 pieces and 100 balls", game)


def discs(folder: Path) -> None:
    """Both engines get the same 100 elastic discs, of mixed sizes and masses, for a minute."""
    draw = random.Random(1).uniform
    bodies = [(1.0 + index % 10, 0.5 + index // 10 * 0.55, draw(-3, 3), draw(-3, 3), draw(0.15, 0.25), draw(0.5, 4)) for index in range(100)]
    court, trace, ticks = folder / "discs.toml", folder / "trace.csv", 7200
    table = "[[disc]]\nposition = [{}, {}]\nvelocity = [{}, {}]\nradius = {}\nmass = {}\n"
    court.write_text("size = [12, 6]\n" + "".join(table.format(*body) for body in bodies))

    def reference() -> tuple[float, ...]:
        lines = "\n".join(" ".join(map(str, body)) for body in bodies)
        return tuple(map(float, subprocess.check_output([BENCH / "box2d_discs", str(ticks)], input=lines, text=True).split()))

    runs = [(simulate(court, "--seconds", 60)[0], *reference()) for _ in range(5)]
    pong, box2d, kept = map(median, zip(*runs))
    row("A tick of 100 discs", f"{pong / ticks * 1e6:.0f} µs", f"{box2d / ticks * 1e6:.0f} µs", f"{pong / box2d:.2f} times the time")

    simulate(court, "--seconds", 60, "--trace", trace, "--every", ticks)
    energies = [float(each["mass"]) * float(each["energy"]) for each in csv.DictReader(trace.read_text().splitlines())]
    row("Their change in energy over a minute", f"{sum(energies[100:]) / sum(energies[:100]) - 1:+.0e}", f"{kept - 1:+.1e}", "as a share of the start")

    with Desktop() as desktop:
        game = Probed(desktop, PONG, "play", court, "--seed", 1, *SOFTWARE)
        time.sleep(20)
        frame_row("100 discs", game)


def latency(folder: Path) -> None:
    """Nothing else moves on this court, so the first frame after a key is the one that shows it."""
    (folder / "still.toml").write_text("size = [1200, 600]\nball.velocity = [0, 0]\n[paddle1]\n")
    presses = []
    with Desktop() as desktop:
        game = Probed(desktop, PONG, "play", folder / "still.toml", "--seed", 1, *SOFTWARE)
        time.sleep(2)
        for key in ["Up", "Down"] * 25:
            presses.append(time.monotonic())
            desktop.xdotool("key", key)
            time.sleep(random.uniform(0.2, 0.25))
        shown = [shown for _, shown in game.frames()]
    assert not any(0 < press - each < 0.1 for press in presses for each in shown), "the picture was not still"
    waits = [(min(each for each in shown if each > press) - press) * 1000 for press in presses]
    row("Key to picture", f"{median(waits):.0f} ms; at most {max(waits):.0f}", "", f"at most {max(waits) / 1000 / FRAME:.1f} frames")


def hour(_: Path) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    first, *_, last = (int(each) / 1024 for each in output(BENCH / "long_demo").split())
    row("Peak memory after 10 and 60 minutes of demo", f"{first:.1f} and {last:.1f} MiB", "", "")


def music(folder: Path) -> None:
    shares = [float(output(BENCH / "play_music", track, 120, folder / "music.raw")) for track in range(7)]
    row("CPU of the music, in the costliest of its seven tracks", f"{max(shares):.2%}", "", "")


def relay(_: Path) -> None:
    for carrier, matches in (("udp", "100 desktop matches"), ("browser", "100 browser matches")):
        share, lost, usual, slow = map(float, output(BENCH / "relay_load", carrier).split())
        row(f"CPU of a relay with {matches}", f"{share:.1%}", "", f"{lost:.2%} of datagrams lost")
        row(f"Delay through it, with {matches}", f"{usual * 1000:.2f} ms; 99% under {slow * 1000:.2f}", "", "")


def network(_: Path) -> None:
    """A table of its own, that of docs/protocol.md."""
    print(flush=True)
    subprocess.run([BENCH / "network_play"], check=True)


row("Work", "Pong", "Reference", "Result")
row(*["---"] * 4)
for part in (physics, bot, replays, long_jobs, launch, cpu, places, crowd, bricks, pieces, discs, latency, hour, music, relay, network):
    if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
        with tempfile.TemporaryDirectory() as scratch:
            part(Path(scratch))
