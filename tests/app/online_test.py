"""Real processes that play each other over loopback."""

import json
import signal
import socket
import subprocess
import time
import unittest

from online_shell import CODE, SHORT, OnlineShellTest


class OnlineTest(OnlineShellTest):
    def rally(self) -> tuple[subprocess.Popen, subprocess.Popen]:
        """A host and a guest whose match has begun, as the first question to the guest's program shows."""
        host, join = self.host("--port 0 --as hard --record host.toml")
        guest = self.start(f"{join} --as pipe")
        self.assertEqual(json.loads(guest.stdout.readline())["tick"], 0)
        return host, guest

    def test_a_match_is_the_same_directly_by_relay_and_offline(self) -> None:
        relay, by_relay = self.relay()
        players = {}
        for way, option in (("direct", "--port 0"), ("relayed", by_relay)):
            players[f"{way}-host"], join = self.host(f"{option} {SHORT} --as still --record {way}-host.toml")
            players[f"{way}-guest"] = self.start(f"{join} --as still --record {way}-guest.toml")
        offline = self.summary(f"simulate {SHORT} --p1 still --p2 still")
        self.assertEqual(offline["unfinished"], 0)
        for name, player in players.items():
            self.assertEqual(json.loads(self.finish(player)), offline)
            self.assertEqual(self.summary(f"replay {name}.toml --verify")["hash"], offline["hash"])
        self.assertEqual(len({(self.folder / f"{name}.toml").read_text() for name in players}), 1)
        relay.terminate()
        self.finish(relay)

    def test_a_guest_without_the_right_code_is_refused_and_the_host_stays_open(self) -> None:
        host, join = self.host(f"--port 0 --as hard {CODE}")
        _, by_relay = self.relay()
        relayed = self.start(f"join {by_relay} {CODE} --no-window --as hard")
        self.assertIn("code", self.finish(self.start(join.replace("K7M2", "aaaa") + " --as hard"), 1))
        self.finish(self.start(join.replace(CODE, "") + " --as hard"), 1)
        self.assertIn("no game with the code K7M2-QX9P", self.finish(relayed, 1))
        self.assertIsNone(host.poll())

    def test_a_peer_that_stops_is_announced_at_once_and_the_replay_is_kept(self) -> None:
        host, guest = self.rally()
        guest.send_signal(signal.SIGTERM)
        self.assertIn("left", self.finish(host, 1))
        self.shell("pong replay host.toml --verify")

    def test_a_host_waits_for_a_killed_peer_and_can_be_stopped(self) -> None:
        """It would give up after 130 s, which scripts/check-network waits for."""
        host, guest = self.rally()
        guest.kill()
        time.sleep(1.5)
        self.assertIsNone(host.poll())
        host.terminate()
        self.assertIn("Stopped", self.finish(host, 1))
        self.shell("pong replay host.toml --verify")

    def test_a_program_gets_its_over_line_when_the_other_side_leaves(self) -> None:
        host, guest = self.rally()
        host.terminate()
        self.assertEqual([json.loads(line)["phase"] for line in guest.stdout], ["over"])
        self.assertIn("left", self.finish(guest, 1))

    def test_a_waiting_host_does_not_outlive_its_program(self) -> None:
        host, _ = self.host("--port 0 --as pipe")
        host.stdin.close()
        self.assertIn("before a guest came", self.finish(host))

    def test_a_port_that_is_taken_is_named(self) -> None:
        with socket.socket(type=socket.SOCK_DGRAM) as taken:
            taken.bind(("127.0.0.1", 0))
            port = taken.getsockname()[1]
            for command in ("relay", "host --no-window --as hard"):
                self.assertIn(f"port {port}", self.finish(self.start(f"{command} --port {port}"), 1))

    def test_a_mistyped_option_is_named(self) -> None:
        for arguments, cause in {
            "host --code 1234": "eight letters and digits",
            "host --port 65536": "0 to 65535",
            "host --port 5000 --relay 127.0.0.1": "excludes",
            "host --as wizard": "wizard",
            "host --no-window": "--as",
            "host solo": "two paddles",
            "host --set ball.sped=1": "sped",
            "host tour-camper": "its goal",
            "join 127.0.0.256": "not an address",
            "join ::1 --no-window --as hard": "cannot be reached from",
            "join 127.0.0.1:port": "a port is",
            "join 127.0.0.1 --relay 127.0.0.1": "excludes",
            "join --relay 127.0.0.1": "--code",
            "join 127.0.0.1 --seed 1": "--seed",
            "join --no-window --as hard": "ADDRESS",
            "relay --code K7M2QX9P": "--code",
            "host --name \u202e": "needs a name",
            "relay --page nowhere": "scripts/package web",
            "relay --public pong.example.org": "https://",
            "relay --public https://example.org/pong": "no path",
            "host --page . --relay 127.0.0.1": "excludes",
            "join http://127.0.0.1:5000/#join=K7M2": "cut short",
        }.items():
            with self.subTest(arguments):
                self.assertIn(cause, self.finish(self.start(arguments), 2))
        for address in ("127.0.0.256", "fe80::1"):
            self.assertIn("--bind", self.finish(self.start("relay", address=address), 2))


if __name__ == "__main__":
    unittest.main()
