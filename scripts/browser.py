"""A real browser in a private X server, with a web server for the folder that `scripts/package web` made."""

import base64
import contextlib
import functools
import http.server
import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from desktop import Desktop

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "pong"


def run_setup(commands: str) -> None:
    """Runs shell commands that may use the packaging scripts' functions."""
    script = f"source scripts/packages.sh; source packaging/libraries.sh; install_packages xvfb xdotool x11-xkb-utils; {commands}"
    subprocess.run(["bash", "-ec", script], cwd=ROOT, env=os.environ | {"cache": str(CACHE)}, check=True)


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Browser(Desktop):
    """It has no GPU, and its window fills a screen of 1280 × 720 points. Each engine is a subclass."""

    setup = ""  # for `run_setup`

    def __init__(self, pixel_ratio: int = 1) -> None:
        super().__init__(f"{1280 * pixel_ratio}x{720 * pixel_ratio}")
        try:
            self.environment["HOME"] = str(self.folder)
            self.downloads = self.folder / "downloads"
            self.downloads.mkdir()
            self.start_session(pixel_ratio)
        except BaseException:
            self.close()
            raise

    def start_driver(self, port: int, pixel_ratio: int) -> dict:
        """Starts the engine's WebDriver server, and gives the capabilities to ask it for."""
        raise NotImplementedError

    def serve(self, site: Path) -> None:
        """Starts afresh, with one window and a copy of the site. Its port is new, so it has no site data."""
        self.turn_to(self.first_window)
        self.ask("/url", url="about:blank")
        for window in set(self.ask("/window/handles", "GET")) - {self.first_window}:
            self.turn_to(window)
            self.ask("/window", "DELETE")
        self.turn_to(self.first_window)
        for file in self.downloads.iterdir():
            file.unlink()
        self.site = Path(shutil.copytree(site, tempfile.mkdtemp(dir=self.folder), dirs_exist_ok=True))
        files = functools.partial(Files, directory=self.site)
        server = self.enter_context(http.server.ThreadingHTTPServer(("127.0.0.1", 0), files))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.callback(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}/"

    def start_quietly(self, *command: object, **environment: str) -> None:
        """A browser says more than a pipe holds, and its helpers may keep one open after it has gone."""
        process = subprocess.Popen(list(map(str, command)), env=self.environment | environment,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.callback(process.wait)
        self.callback(process.terminate)
        self.driver_process = process

    @contextlib.contextmanager
    def frozen(self) -> Iterator[None]:
        """Stops every process of the browser, as a phone does when it locks."""
        family = [str(self.driver_process.pid)]
        for parent in family:
            family += subprocess.run(["ps", "-o", "pid=", "--ppid", parent], capture_output=True, text=True).stdout.split()
        subprocess.run(["kill", "-STOP", *family])
        try:
            yield
        finally:
            subprocess.run(["kill", "-CONT", *family])

    def start_session(self, pixel_ratio: int) -> None:
        with socket.create_server(("127.0.0.1", 0)) as unused:
            port = unused.getsockname()[1]
        capabilities = self.start_driver(port, pixel_ratio) | {"acceptInsecureCerts": True}  # for Caddy's own
        self.driver = f"http://127.0.0.1:{port}"
        self.wait_until(self.is_driver_ready, "the driver answers")
        self.driver += "/session/" + self.ask("/session", capabilities={"alwaysMatch": capabilities})["sessionId"]
        self.callback(self.ask, "", "DELETE")
        self.ask("/timeouts", script=60_000)
        self.first_window = self.ask("/window", "GET")

    def is_driver_ready(self) -> bool:
        try:
            return bool(self.ask("/status", "GET"))
        except urllib.error.URLError:
            return False

    def ask(self, path: str, method: str = "POST", **body: object) -> object:
        """One WebDriver command."""
        request = urllib.request.Request(self.driver + path, json.dumps(body).encode() if method == "POST" else None,
                                         {"Content-Type": "application/json"}, method=method)
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as error:
            raise RuntimeError(f"{path}: {error.read().decode()[:400]}") from None

    def script(self, text: str, *arguments: object) -> object:
        return self.ask("/execute/sync", script=text, args=arguments)

    def add_script(self, text: str, before: str = "</head>") -> None:
        """Puts a script in the page, from its next load on."""
        page = self.site / "index.html"
        page.write_text(page.read_text().replace(before, f"<script>{text}</script>{before}"))

    def wait_until(self, condition: object, what: object) -> None:
        """`what` is for the failure's message, and may be a function that gives it."""
        deadline = time.monotonic() + 40
        while not condition():
            assert time.monotonic() < deadline, f"never true: {what() if callable(what) else what}"
            time.sleep(0.1)

    def wait_for(self, expression: str) -> None:
        self.wait_until(lambda: self.script(f"return Boolean({expression})"), expression)

    def frames(self, count: int) -> float:
        """Lets this many frames pass, and gives the seconds that they took."""
        return self.script("""return (async (count) => {
            const next = () => new Promise((resolve) => requestAnimationFrame(resolve)), start = await next();
            while (--count) await next();
            return (await next() - start) / 1000;
        })(arguments[0])""", count)

    def open(self, query: str = "") -> None:
        self.ask("/url", url=self.address + query)
        self.wait_for("message.hidden || /cannot/.test(message.textContent)")
        self.frames(10)

    def new_window(self, kind: str = "window") -> str:
        """Opens another and turns to it. Gives the one that was left, for `turn_to`."""
        left = self.ask("/window", "GET")
        self.turn_to(self.ask("/window/new", type=kind)["handle"])
        return left

    @contextlib.contextmanager
    def hidden(self) -> Iterator[None]:
        """Puts another tab in front."""
        game = self.new_window("tab")
        yield
        self.turn_to(game)

    def turn_to(self, window: str) -> None:
        self.ask("/window", handle=window)

    def keys(self, *names: str) -> None:
        """These come from the X server, and so need there to be one window."""
        self.xdotool("search", "--sync", "--onlyvisible", "--name", r"^(\[Automation\] )?Pong", "windowfocus", "--sync")
        for name in names:
            self.xdotool("key", name)
            time.sleep(0.3)

    def press_enter(self) -> None:
        """This comes from the driver, and so works with several windows."""
        steps = [{"type": kind, "value": "\ue006"} for kind in ("keyDown", "keyUp")]
        self.ask("/actions", actions=[{"type": "key", "id": "keys", "actions": steps}])
        self.frames(3)

    def pointer(self, *steps: str | tuple[float, float]) -> None:
        """Each step is "Down", "Up", or a place to move to, in CSS pixels."""
        for step in steps:
            action = {"type": f"pointer{step}", "button": 0} if isinstance(step, str) else {
                "type": "pointerMove", "x": round(step[0]), "y": round(step[1])}
            self.ask("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": [action]}])
            self.frames(3)

    def click(self, x: float, y: float) -> None:
        self.pointer((x, y), "Down", "Up")

    def drop(self, file: Path) -> None:
        self.script("""const files = new DataTransfer();
            files.items.add(new File([Uint8Array.from(atob(arguments[1]), (c) => c.charCodeAt(0))], arguments[0]));
            canvas.dispatchEvent(new DragEvent("drop", {dataTransfer: files, bubbles: true, cancelable: true}));
        """, file.name, base64.b64encode(file.read_bytes()).decode())
        self.frames(30)

    def downloaded(self, pattern: str) -> list[Path]:
        return sorted(file for file in self.downloads.glob(pattern) if file.stat().st_size)


class Chromium(Browser):
    """The only one whose driver has a finger, and drags a real file."""

    setup = "install_packages chromium chromium-driver"

    def start_driver(self, port: int, pixel_ratio: int) -> dict:
        self.start_quietly("chromedriver", f"--port={port}")
        arguments = ["--kiosk", "--window-position=0,0", "--window-size=1280,720", f"--force-device-scale-factor={pixel_ratio}",
                     "--disable-gpu", "--disable-3d-apis", "--disable-quic", "--no-first-run", "--disable-sync",
                     "--disable-background-networking", "--disable-component-update"]
        if os.geteuid() == 0:
            arguments.append("--no-sandbox")  # Chromium will not start as root without it
        preferences = {"download.default_directory": str(self.downloads),
                       "profile.default_content_setting_values.automatic_downloads": 1,
                       "profile.default_content_setting_values.mixed_script": 1}  # or on plain http it asks to keep each
        return {"goog:chromeOptions": {"args": arguments, "prefs": preferences, "excludeSwitches": ["enable-automation"]}}

    def devtools(self, command: str, **parameters: object) -> dict:
        return self.ask("/goog/cdp/execute", cmd=command, params=parameters)

    def be_a_phone(self, width: int, height: int, pixel_ratio: float = 3) -> None:
        turn = {"type": "landscapePrimary", "angle": 90} if width > height else {"type": "portraitPrimary", "angle": 0}
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=pixel_ratio,
                      mobile=True, screenOrientation=turn)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)

    def touch(self, kind: str, fingers: dict[int, tuple[float, float]] | None = None) -> None:
        """`kind` is "Start", "Move", "End" or "Cancel". With no fingers, the last two are for all that are down."""
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in (fingers or {}).items()]
        self.devtools("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=points)
        self.frames(3)

    def drop(self, file: Path) -> None:
        data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.devtools("Input.dispatchDragEvent", type=kind, x=99, y=99, data=data)
        self.frames(30)


class Firefox(Browser):
    setup = "install_packages firefox-esr; install_from_conda_forge geckodriver geckodriver"

    def start_driver(self, port: int, pixel_ratio: int) -> dict:
        self.start_quietly(CACHE / "geckodriver/bin/geckodriver", f"--port={port}", "--websocket-port=0")
        preferences = {"browser.download.folderList": 2, "browser.download.dir": str(self.downloads),
                       "browser.download.alwaysOpenPanel": False, "layout.css.devPixelsPerPx": str(pixel_ratio)}
        arguments = ["--width", str(1280 * pixel_ratio), "--height", str(720 * pixel_ratio)]
        return {"moz:firefoxOptions": {"binary": "/usr/lib/firefox-esr/firefox-esr", "args": arguments, "prefs": preferences}}

    def new_window(self, kind: str = "window") -> str:
        """It is set a little aside, as a window that is wholly covered gets no frames."""
        left = super().new_window(kind)
        if kind == "window":
            offset = 10 * len(self.ask("/window/handles", "GET"))
            self.ask("/window/rect", x=offset, y=offset)
        return left


class WebKit(Browser):
    """Safari's engine. Its browser asks where to put each download, so the page is made to hold them for us."""

    setup = "install_packages webkit2gtk-driver gstreamer1.0-plugins-good"

    def start_driver(self, port: int, pixel_ratio: int) -> dict:
        self.start_quietly("WebKitWebDriver", f"--port={port}", GDK_SCALE=str(pixel_ratio), WEBKIT_DISABLE_COMPOSITING_MODE="1")
        program = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))
        return {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}

    def start_session(self, pixel_ratio: int) -> None:
        super().start_session(pixel_ratio)
        self.ask("/window/rect", width=1280, height=720)

    def serve(self, site: Path) -> None:
        super().serve(site)
        self.add_script("""window.downloads = [];
            HTMLAnchorElement.prototype.click = function () { downloads.push([this.download, this.href]); };""")

    @contextlib.contextmanager
    def hidden(self) -> Iterator[None]:
        """Its driver turns to a tab without showing it."""
        self.keys()
        with super().hidden():
            self.xdotool("key", "ctrl+Next")
            yield
            self.xdotool("key", "ctrl+Prior")

    def downloaded(self, pattern: str) -> list[Path]:
        read = "return Promise.all((window.downloads ?? []).splice(0).map(async ([name, url]) => [name, await (await fetch(url)).text()]))"
        for name, text in self.script(read):
            (self.downloads / name).write_text(text)
        return super().downloaded(pattern)


ENGINES = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}
