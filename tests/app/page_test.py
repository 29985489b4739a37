"""The page and the WebSockets of a real host and a real relay, over loopback."""

import gzip
import http.client
import json
import shutil
import socket
import subprocess
import sys
import tomllib
import unittest

from online_shell import CODE, SHORT, OnlineShellTest
from shell import PONG, ROOT

sys.path.append(str(ROOT / "scripts"))
from web_socket import PING, TEXT, frame, greeting, read_head, read_message  # noqa: E402

WASM = bytes(range(256)) * 4000
# A guest's dial from version 1.1, which a relay answers at once with the same ticket.
TICKET = b"a ticket"
DIAL = b"R\0" + TICKET + b"\1" + bytes(32)


class PageTest(OnlineShellTest):
    def setUp(self) -> None:
        super().setUp()
        page = self.folder / "page"
        (page / "licenses").mkdir(parents=True)
        for name, content in {"index.html": b"<p>Pong", "pong.js": b"play()", "pong.wasm": WASM, "licenses/Pong.txt": b"Free",
                              "pong.wasm.gz": gzip.compress(WASM), "notes.txt": b"mine", ".hidden.js": b"mine", "../outside.js": b"mine"}.items():
            (page / name).write_bytes(content)

    def serve(self, arguments: str = "") -> str:
        """Starts a relay, and gives the option that names it."""
        option = self.relay(f"--page page {arguments}")[1]
        self.port = int(option.split(":")[1])
        return option

    def host_page(self, arguments: str = "") -> tuple[subprocess.Popen, str]:
        """A host, and its link."""
        host, join = self.host(f"--port 0 --page page {SHORT} {CODE} --as still {arguments}")
        self.port = int(join.split(":")[1].split()[0])
        return host, host.stderr.readline().split()[-1]

    def get(self, path: str, method: str = "GET", **headers: str) -> tuple[http.client.HTTPResponse, bytes]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        self.addCleanup(connection.close)
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response, response.read()

    def connect(self, first_words: bytes = b"", source: str = "127.0.0.1") -> socket.socket:
        connection = self.enterContext(socket.create_connection(("127.0.0.1", self.port), 30, (source, 0)))
        connection.sendall(first_words)
        return connection

    def status(self, connection: socket.socket) -> int:
        return int(read_head(connection).split()[1])

    def greet(self, headers: str = "") -> socket.socket:
        return self.connect(greeting(f"127.0.0.1:{self.port}", headers))

    def bridge(self) -> str:
        """A UDP address that leads through a WebSocket."""
        command = [sys.executable, "-B", ROOT / "scripts/web_socket.py", f"http://127.0.0.1:{self.port}/"]
        bridge = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.addCleanup(bridge.kill)
        return "127.0.0.1:" + bridge.stdout.readline().strip()

    def check_match(self, *players: subprocess.Popen) -> None:
        offline = self.summary(f"simulate {SHORT} --p1 still --p2 still")
        for player in players:
            self.assertEqual(json.loads(self.finish(player)), offline)

    def join(self, arguments: str) -> subprocess.Popen:
        return self.start(f"join {arguments} --as still --no-window --json")

    def test_the_page_is_served_plain_or_compressed_and_only_when_it_has_changed(self) -> None:
        self.serve()
        self.assertEqual([self.get(path)[1] for path in ("/", "/?lesson=a", "/pong.js?1f", "/licenses/Pong.txt")], [b"<p>Pong", b"<p>Pong", b"play()", b"Free"])
        response, body = self.get("/pong.wasm", Accept_Encoding="br, gzip;q=0")
        self.assertEqual((response.headers["Content-Type"], body), ("application/wasm", WASM))
        response, body = self.get("/pong.wasm", Accept_Encoding="br, gzip")
        self.assertEqual((response.headers["Content-Encoding"], gzip.decompress(body)), ("gzip", WASM))
        self.assertEqual(self.get("/pong.wasm", If_None_Match=response.headers["ETag"])[0].status, 304)
        self.assertEqual(self.get("/pong.js", If_None_Match=response.headers["ETag"])[0].status, 200)
        self.assertEqual(self.get("/pong.wasm", "HEAD")[0].headers["Content-Length"], str(len(WASM)))

    def test_nothing_outside_the_table_is_given_out(self) -> None:
        self.serve()
        for path in ("/notes.txt", "/.hidden.js", "/../outside.js", "/%2e%2e/outside.js", "/licenses/", "/licenses/../notes.txt", f"/{self.folder}/outside.js"):
            self.assertEqual(self.get(path)[0].status, 404, path)

    def test_the_page_is_told_who_serves_it(self) -> None:
        for role, start in (("relay", self.serve), ("host", self.host_page)):
            start()
            self.assertEqual(json.loads(self.get("/server.json")[1]), {"role": role})

    def test_bad_huge_and_slow_requests_are_refused(self) -> None:
        self.serve()
        for request, status in {
            b"\x16\x03\x01 hello\r\n\r\n": 400,
            b"GET /socket HTTP/1.1\r\n\r\n": 400,
            b"DELETE / HTTP/1.1\r\n\r\n": 405,
            b"GET / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n": 413,
            b"GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n": 413,
            b"GET / HTTP/1.1\r\nCookie: " + b"x" * 20_000: 431,
            b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 5000: 431,
            b"GET / HT": 408,
        }.items():
            with self.subTest(request[:40]):
                self.assertEqual(self.status(self.connect(request)), status)

    def test_only_the_servers_own_page_may_open_a_websocket(self) -> None:
        self.serve()
        self.assertIn("s3pPLMBiTxaQ9kYGzzhZRbK+xOo=", read_head(self.greet(f"Origin: http://127.0.0.1:{self.port}\r\n")))
        for origin in ("https://example.org", "http://127.0.0.1:1", "null"):
            self.assertEqual(self.status(self.greet(f"Origin: {origin}\r\n")), 403)

    def test_a_message_is_a_datagram_and_anything_else_closes_the_websocket(self) -> None:
        self.serve()
        for name, frames in {"text": frame(b"hello", TEXT), "too long": frame(bytes(1201)), "endless pings": frame(b"", PING) * 5000,
                             "endless pieces": frame(b"", 0x02) + frame(b"", 0x00) * 20_000}.items():
            with self.subTest(name):
                browser = self.greet()
                self.assertEqual(self.status(browser), 101)
                browser.sendall(frame(DIAL[:5], 0x02) + frame(DIAL[5:], 0x80))
                self.assertIn(TICKET, read_message(browser))
                with self.assertRaises(ConnectionError):
                    browser.sendall(frames)
                    while browser.recv(4096):
                        pass
                    raise ConnectionResetError

    def test_behind_a_proxy_each_caller_has_a_limit_of_its_own(self) -> None:
        self.serve()
        statuses = [self.status(self.greet(f"X-Forwarded-For: 10.0.0.{number}, 192.0.2.1\r\n")) for number in range(101)]
        self.assertEqual(statuses, [101] * 100 + [503])
        self.assertEqual(self.status(self.greet("X-Forwarded-For: 192.0.2.2\r\n")), 101)

    def test_a_class_of_thirty_behind_one_address_loads_the_page_and_connects_at_once(self) -> None:
        self.serve()
        loads = [self.connect(b"GET /pong.wasm HTTP/1.1\r\n") for _ in range(30 * 6)]
        browsers = [self.greet() for _ in range(30)]
        for load in loads:
            load.sendall(b"\r\n")
        self.assertEqual({self.status(each) for each in loads}, {200})
        self.assertEqual({self.status(each) for each in browsers}, {101})

    def test_a_match_through_a_websocket_goes_on_while_too_many_callers_are_refused(self) -> None:
        host, _ = self.host_page()
        guest = self.join(f"{self.bridge()} {CODE}")
        idlers = [self.connect(source="127.0.0.3") for _ in range(201)]
        self.assertEqual(self.status(idlers[-1]), 503)
        self.assertEqual(self.get("/")[0].status, 200)
        self.check_match(guest, host)

    def test_a_relay_joins_a_websocket_to_udp_and_to_another_websocket(self) -> None:
        by_udp, players = self.serve(), []
        for code, way in (("AAAA-AAAA", by_udp), ("BBBB-BBBB", f"--relay {self.bridge()}")):
            host, _ = self.host(f"--relay {self.bridge()} --code {code} {SHORT} --as still")
            host.stderr.readline()  # the link comes once it is seated
            players += [host, self.join(f"{way} --code {code}")]
        self.check_match(*players)

    def test_a_desktop_joins_by_the_link_that_a_host_prints(self) -> None:
        host, link = self.host_page()
        self.assertEqual(link, f"http://127.0.0.1:{self.port}/#join=K7M2-QX9P")
        guest = self.join(link)
        relayed, _ = self.host(f"{self.serve()} {SHORT} {CODE} --as still")
        link = relayed.stderr.readline().split()[-1]
        self.assertEqual(link, f"http://127.0.0.1:{self.port}/#join=K7M2-QX9P")
        self.check_match(self.join(link), relayed, guest, host)

    def test_a_relay_behind_a_proxy_gives_links_to_its_public_address(self) -> None:
        host, _ = self.host(f"{self.serve('--public https://127.0.0.1:8443')} {CODE} --as still")
        self.assertEqual(host.stderr.readline().split()[-1], "https://127.0.0.1:8443/#join=K7M2-QX9P")

    def test_the_other_side_sees_the_name_that_is_given(self) -> None:
        host, link = self.host_page("--name Ada")
        guest = self.start(f"join {link} --as pipe --no-window")
        guest.stdout.readline()
        host.terminate()
        self.assertIn("Ada", guest.stderr.read())

    def test_a_player_with_no_name_is_given_one_that_is_kept_and_is_not_the_machines(self) -> None:
        host, link = self.host_page()
        name = tomllib.loads((self.folder / "pong/settings.toml").read_text())["name"]
        guest = self.start(f"join {link} --as pipe --no-window --name Bo")
        guest.stdout.readline()
        host.terminate()
        self.assertIn(f"{name} has left", guest.stderr.read())
        self.assertNotIn(socket.gethostname(), name)

    def test_an_installed_page_is_found_and_with_none_the_way_to_make_one_is_told(self) -> None:
        (self.folder / "bin").mkdir()
        program = shutil.copy(PONG, self.folder / "bin")
        for place, words in (("elsewhere", "scripts/package web"), ("share/pong/web", "http://"), ("bin/web", "http://")):
            shutil.copytree(self.folder / "page", self.folder / place)
            with subprocess.Popen([program, *"relay --port 0 --bind 127.0.0.1".split()], stderr=subprocess.PIPE, text=True) as relay:
                said = relay.stderr.readline() + relay.stderr.readline()
                relay.terminate()
            self.assertIn(words, said)
            shutil.rmtree(self.folder / place)

    def test_a_host_whose_tcp_port_is_taken_says_so_and_still_plays_desktops(self) -> None:
        taken = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        port = taken.getsockname()[1]
        host, join = self.host(f"--port {port} --page page {SHORT} --as still")
        self.assertIn(f"TCP port {port}", host.stderr.readline())
        self.check_match(self.start(f"{join} --as still"), host)


if __name__ == "__main__":
    unittest.main()
