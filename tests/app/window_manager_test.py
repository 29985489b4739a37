"""The window's manners under a real window manager. $PONG is the program."""

import ctypes
import ctypes.util
import os
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path
from typing import Callable

PONG = os.environ["PONG"]
sys.path.append(str(Path(__file__).resolve().parents[2] / "scripts"))
from desktop import Desktop  # noqa: E402

MATCH = ("play", "--p2", "hard", "--seed", "1", "--set", "rules.points=999")
SCREEN, PLAIN = (1600, 1000), (1280, 720)


class Screensaver:
    """The X server's own, set to start after one idle second."""

    def __init__(self, display: str) -> None:
        self.x11, self.xss = (ctypes.CDLL(ctypes.util.find_library(name)) for name in ("X11", "Xss"))
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))
        self.x11.XSetScreenSaver(self.display, 1, 0, 1, 1)
        self.x11.XFlush(self.display)

    def is_on(self) -> bool:
        class Info(ctypes.Structure):
            _fields_ = [("window", ctypes.c_ulong), ("state", ctypes.c_int), ("kind", ctypes.c_int), ("rest", ctypes.c_ulong * 3)]

        info = Info()
        self.xss.XScreenSaverQueryInfo(self.display, ctypes.c_ulong(self.x11.XDefaultRootWindow(self.display)), ctypes.byref(info))
        return info.state == 1

    def close(self) -> None:
        self.x11.XCloseDisplay(self.display)


class Manners(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = Desktop("{}x{}".format(*SCREEN))
        self.addCleanup(self.desktop.close)
        self.desktop.environment["ASAN_OPTIONS"] = "detect_leaks=0"  # the X11 and D-Bus libraries keep memory to the end
        self.desktop.start("openbox", "--sm-disable", XDG_CACHE_HOME=str(self.desktop.folder), XDG_CONFIG_HOME=str(self.desktop.folder))
        self.wait_for("the window manager", lambda: b"window id" in self.desktop.output("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))

    def wait_for(self, what: str, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 15
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"never saw {what}")
            time.sleep(0.05)

    def open_game(self, *arguments: str) -> subprocess.Popen:
        game = self.desktop.start(PONG, *arguments, "--renderer", "software")
        self.window = self.desktop.output("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Pong$").decode().strip()
        self.desktop.focus_game()
        return game

    def close_game(self, game: subprocess.Popen) -> None:
        time.sleep(1)  # for the game to hear what the window manager did
        game.terminate()
        self.assertEqual(game.wait(), 0)

    def numbers(self, *command: str) -> dict[str, int]:
        lines = self.desktop.output("xdotool", command[0], "--shell", *command[1:]).decode().split()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}

    def size(self) -> tuple[int, int]:
        geometry = self.numbers("getwindowgeometry", self.window)
        return geometry["WIDTH"], geometry["HEIGHT"]

    def change_state(self, change: str) -> None:
        self.desktop.output("wmctrl", "-i", "-r", self.window, "-b", change)

    def test_the_compositor_is_not_asked_to_step_aside(self) -> None:
        self.open_game()
        self.assertNotIn(b"= 1", self.desktop.output("xprop", "-id", self.window, "_NET_WM_BYPASS_COMPOSITOR"))

    def test_a_maximised_window_is_remembered_and_so_is_its_plain_size(self) -> None:
        game = self.open_game()
        self.change_state("add,maximized_vert,maximized_horz")
        self.wait_for("it grow", lambda: self.size()[0] == SCREEN[0])
        self.close_game(game)

        self.open_game()
        self.wait_for("it open maximised", lambda: b"MAXIMIZED" in self.desktop.output("xprop", "-id", self.window, "_NET_WM_STATE"))
        self.change_state("remove,maximized_vert,maximized_horz")
        self.wait_for("its plain size", lambda: self.size() == PLAIN)

    def test_full_screen_by_the_window_manager_is_remembered_and_f11_leaves_it(self) -> None:
        game = self.open_game()
        self.change_state("add,fullscreen")
        self.wait_for("full screen", lambda: self.size() == SCREEN)
        time.sleep(1)
        self.desktop.xdotool("key", "F11")
        self.wait_for("F11 leave it", lambda: self.size() == PLAIN)
        time.sleep(1)
        self.change_state("add,fullscreen")
        self.wait_for("full screen again", lambda: self.size() == SCREEN)
        self.close_game(game)

        game = self.open_game()
        self.wait_for("it open in full screen", lambda: self.size() == SCREEN)
        time.sleep(1)  # for the game to draw its first frame, and hear what the window manager did
        self.change_state("remove,fullscreen")
        self.wait_for("its plain size", lambda: self.size() == PLAIN)
        self.close_game(game)
        self.assertIn('fullscreen = "off"', (self.desktop.folder / "pong/settings.toml").read_text())

    def test_the_mouse_stays_in_the_window_while_it_steers(self) -> None:
        def can_leave() -> bool:
            self.desktop.xdotool("mousemove", 700, 400, "mousemove", 700, 500, "sleep", 0.2, "mousemove", 5, 500)
            return self.numbers("getmouselocation")["X"] == 5

        self.open_game(*MATCH)
        self.wait_for("the mouse kept in", lambda: not can_leave())
        self.desktop.xdotool("key", "space")
        self.wait_for("the mouse set free", can_leave)

    def test_the_screensaver_waits_for_a_game_but_not_for_a_pause(self) -> None:
        self.open_game(*MATCH)
        time.sleep(1)
        screensaver = Screensaver(self.desktop.environment["DISPLAY"])
        self.addCleanup(screensaver.close)
        time.sleep(2)
        self.assertFalse(screensaver.is_on())
        self.desktop.xdotool("key", "space")
        self.wait_for("the screensaver", screensaver.is_on)


if __name__ == "__main__":
    missing = [tool for tool in ("Xvfb", "xdotool", "openbox", "wmctrl", "xprop") if not shutil.which(tool)]
    if missing:
        print("Skipped, for want of", ", ".join(missing))
        sys.exit(77)
    unittest.main()
