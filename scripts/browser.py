"""Chromium in a private X server, with a web server for the folder that `scripts/package web` made."""

import functools
import http.server
import json
import os
import re
import shutil
import threading
import time
import urllib.request
from pathlib import Path

from desktop import Desktop


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Browser(Desktop):
    """It has no GPU and no WebGL. The page fills a screen of 1280 × 720 points."""

    def __init__(self, site: Path, pixel_ratio: int = 1, *flags: str) -> None:
        super().__init__(f"{1280 * pixel_ratio}x{720 * pixel_ratio}")
        self.site = Path(shutil.copytree(site, self.folder / "site"))
        self.downloads = self.folder / "downloads"
        files = functools.partial(Files, directory=self.site)
        server = self.enter_context(http.server.ThreadingHTTPServer(("127.0.0.1", 0), files))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.callback(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}/"

        driver = self.start("chromedriver", "--port=0")
        port = next(found[1] for line in driver.stdout if (found := re.search(rb"successfully on port (\d+)", line)))
        self.driver = f"http://127.0.0.1:{int(port)}/session"
        arguments = ["--kiosk", "--window-position=0,0", "--window-size=1280,720", f"--force-device-scale-factor={pixel_ratio}",
                     "--disable-gpu", "--disable-3d-apis", "--disable-quic", "--no-first-run", "--disable-sync",
                     "--disable-background-networking", "--disable-component-update", *flags]
        if os.geteuid() == 0:
            arguments.append("--no-sandbox")  # Chromium will not start as root without it
        preferences = {"download.default_directory": str(self.downloads),
                       "profile.default_content_setting_values.automatic_downloads": 1}
        options = {"args": arguments, "prefs": preferences, "excludeSwitches": ["enable-automation"]}
        self.driver += "/" + self.ask("", capabilities={"alwaysMatch": {"goog:chromeOptions": options}})["sessionId"]
        self.callback(self.ask, "", "DELETE")

    def ask(self, path: str, method: str = "POST", **body: object) -> object:
        """One WebDriver command."""
        request = urllib.request.Request(self.driver + path, json.dumps(body).encode(), method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120) as reply:
            return json.load(reply)["value"]

    def script(self, text: str, *arguments: object) -> object:
        return self.ask("/execute/sync", script=text, args=arguments)

    def wait_for(self, expression: str) -> None:
        deadline = time.monotonic() + 60
        while not self.script(f"return Boolean({expression})"):
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.1)

    def frames(self, count: int) -> float:
        """Lets this many frames pass, and gives the seconds that they took."""
        return self.script("""return (async (count) => {
            const next = () => new Promise(requestAnimationFrame), start = await next();
            while (--count) await next();
            return (await next() - start) / 1000;
        })(arguments[0])""", count)

    def open(self, query: str = "") -> None:
        self.ask("/url", url=self.address + query)
        self.wait_for("message.hidden || /cannot/.test(message.textContent)")
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Pong", "windowfocus", "--sync")
        self.frames(10)

    def keys(self, *names: str) -> None:
        for name in names:
            self.xdotool("key", name)
            time.sleep(0.3)

    def touch(self, kind: str, *point: float) -> None:
        points = [dict(zip("xy", point))] if point else []
        self.ask("/goog/cdp/execute", cmd="Input.dispatchTouchEvent", params={"type": f"touch{kind}", "touchPoints": points})
        self.frames(5)

    def tap(self, x: float, y: float) -> None:
        self.touch("Start", x, y)
        self.touch("End")

    def drop(self, file: Path) -> None:
        data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.ask("/goog/cdp/execute", cmd="Input.dispatchDragEvent", params={"type": kind, "x": 99, "y": 99, "data": data})
        self.frames(30)
