"""Whole matches with a desktop and with another browser, across a poor network."""

import re
import subprocess
import time
import tomllib

from browser import ROOT
from poor_network import SERVER, PoorNetwork
from visit import PONG, SITE, Engine, Visit, pong

CODE = "K7M2-QX9P"
PORT = 47072
AWAY_SECONDS = 110


def game_in(replay: str) -> dict:
    """The parts that are the same whichever side saved it."""
    table = tomllib.loads(replay)
    return {key: table[key] for key in ("seed", "inputs", "checkpoint", "end")}


def first_link(process: subprocess.Popen) -> str:
    return next(found[0] for line in process.stderr if (found := re.search(r"https?://\S+", line)))


class Player(Visit):
    """What a person does online. A second browser gets one of these to itself."""

    def follow(self, link: str) -> None:
        self.browser.ask("/url", url=link)
        self.browser.wait_for("window.game && message.hidden")

    def get_ready(self) -> None:
        self.control("Ready")
        self.browser.keys("Return")

    def steer(self, key: str) -> None:
        """Holds the key for the rest of the test, which takes the paddle out of the ball's way."""
        self.browser.xdotool("keydown", key)
        self.addCleanup(self.browser.xdotool, "keyup", key)

    def host_a_short_match(self, relay: str) -> str:
        """Gives the link, by way of the system's clipboard."""
        court = self.browser.folder / "short.toml"
        court.write_text(pong("courts", "classic").replace('"Classic"', '"Short"').replace("points = 11\nwin_by = 2", "points = 2\nwin_by = 1"))
        self.follow(relay)
        self.browser.drop(court)
        self.wait_until_stored("Short")
        self.follow(relay + "?again")
        self.wait_to_see("by a link")
        self.click("Friends")
        self.click("Court")
        self.browser.wait_until(lambda: self.control("Court").value == "Short" or self.browser.keys("Left"), "the court is chosen")
        self.click("Invite")
        self.click("Copy")
        self.browser.script("addEventListener('paste', (event) => window.pasted = event.clipboardData.getData('text'))")
        self.browser.keys("ctrl+v")
        self.browser.wait_for("window.pasted")
        return self.browser.script("return pasted")

    def saved_game(self) -> dict:
        self.browser.wait_until(lambda: re.search("You win|wins", self.said("view")), lambda: f"a result is in {self.words()!r}")
        self.open_more()
        self.browser.wait_until(lambda: self.click("Save the replay") or self.browser.downloaded("*.toml"), "the game is saved")
        [replay] = self.browser.downloaded("*.toml")
        pong("replay", "--verify", replay)
        return game_in(replay.read_text())


class Online(Player):
    def setUp(self) -> None:
        super().setUp()
        self.network = self.enterContext(PoorNetwork(delay=0.04, loss=0.01))
        self.record = self.browser.site / "desktop.toml"

    def start(self, *command: object, **environment: str) -> subprocess.Popen:
        process = self.enterContext(subprocess.Popen(list(map(str, command)), env=self.browser.environment | environment,
                                                     stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True))
        self.addCleanup(process.kill)
        return process

    def serve(self, *command: object) -> tuple[subprocess.Popen, str]:
        """Gives the program, and the first link that it prints."""
        process = self.start(*command, "--page", self.browser.site)
        return process, first_link(process)

    def host_command(self) -> list[object]:
        return [PONG, "host", "--code", CODE, "--as", "hard", "--no-window", "--record", self.record, "--seed", 1,
                "--set", "rules.points=2", "--set", "rules.win_by=1"]

    def desktops_game(self, desktop: subprocess.Popen) -> dict:
        self.assertEqual(desktop.wait(timeout=60), 0, desktop.stderr.read())
        pong("replay", "--verify", self.record)
        return game_in(self.record.read_text())

    def begin_match_with_desktop(self) -> subprocess.Popen:
        host, link = self.serve(*self.network.on_server(*self.host_command()))
        self.assertEqual(link, f"http://{SERVER}:{PORT}/#join={CODE}")
        self.follow(link)
        self.get_ready()
        self.steer("w")
        return host

    def wait_for_play(self) -> None:
        self.wait_to_see("Get ready")
        self.browser.wait_until(lambda: "Get ready" not in self.words(), "the count is over")

    def test_a_link_leads_to_the_lobby_and_the_time_is_reported(self) -> None:
        _, link = self.serve(*self.host_command(), "--bind", "127.0.0.1")
        self.follow(link)
        self.control("Ready")
        print(f"From opening the link to the lobby: {self.browser.script('return performance.now()') / 1000:.1f} s")

    def test_a_browser_plays_a_desktop(self) -> None:
        host = self.begin_match_with_desktop()
        game = self.saved_game()
        self.assertEqual(game, self.desktops_game(host))
        self.assertIn(100, [step[-1] for step in game["inputs"]["p2"]], "the key has steered")

    def test_two_browsers_play_through_a_relay_and_both_change_network(self) -> None:
        _, relay = self.serve(*self.network.on_server(PONG, "relay"))
        link = self.host_a_short_match(relay)
        self.assertFalse(self.browser.script("return isSecureContext"), "the link was copied on plain http")
        guest = Player()
        guest.browser = self.enterContext(Engine())
        guest.browser.serve(SITE)
        self.addCleanup(guest.doCleanups)
        guest.follow(link)
        for player, key in ((guest, "s"), (self, "w")):
            player.get_ready()
            player.steer(key)
        self.wait_for_play()
        self.network.kill_connections()
        self.assertEqual(self.saved_game(), guest.saved_game())

    def test_a_browser_plays_over_wss_through_caddy(self) -> None:
        self.serve(*self.network.on_server(PONG, "relay", "--public", f"https://{SERVER}"))
        # For a numeric address, Caddy makes a certificate of its own.
        caddyfile = self.browser.site / "Caddyfile"
        shipped = (ROOT / "packaging/relay/Caddyfile").read_text()
        caddyfile.write_text("{\nskip_install_trust\n}\n" + shipped.replace("pong.example.org", SERVER))
        caddy = self.start(*self.network.on_server("caddy", "run", "--config", caddyfile),
                           XDG_DATA_HOME=str(self.browser.site), XDG_CONFIG_HOME=str(self.browser.site))
        self.assertTrue(any("certificate obtained" in line for line in caddy.stderr))
        host = self.start(*self.host_command(), "--relay", SERVER)
        link = first_link(host)
        self.assertEqual(link, f"https://{SERVER}/#join={CODE}")
        self.follow(link)
        self.get_ready()
        self.steer("w")
        self.assertEqual(self.saved_game(), self.desktops_game(host))

    def test_a_hidden_tab_lets_its_guest_in(self) -> None:
        _, relay = self.serve(*self.network.on_server(PONG, "relay"))
        link = self.host_a_short_match(relay)
        self.browser.script("""new MutationObserver(() => window.hasMetUnseen ||= document.hidden && focused.textContent === "Ready")
            .observe(focused, {childList: true})""")
        with self.browser.hidden():
            time.sleep(10)
            self.start(PONG, "join", link, "--as", "hard", "--no-window")
            time.sleep(8)
        self.assertTrue(self.browser.script("return window.hasMetUnseen"), self.words())

    def test_a_frozen_page_gets_its_seat_back(self) -> None:
        host = self.begin_match_with_desktop()
        self.wait_for_play()
        with self.browser.frozen():
            time.sleep(AWAY_SECONDS)
            self.assertIsNone(host.poll())
        self.assertEqual(self.saved_game(), self.desktops_game(host))

    def test_a_page_that_is_cut_off_gets_its_seat_back_on_a_new_connection(self) -> None:
        host = self.begin_match_with_desktop()
        self.wait_for_play()
        self.network.is_cut = True
        self.wait_to_see("Nothing heard")
        time.sleep(AWAY_SECONDS)
        self.assertIsNone(host.poll())
        self.network.kill_connections()
        self.network.is_cut = False
        self.assertEqual(self.saved_game(), self.desktops_game(host))

    def test_a_site_that_only_shows_the_page_says_that_it_has_no_game(self) -> None:
        self.browser.open(f"#join={CODE}")
        self.wait_to_see("has no game to join")
