"""A test that starts hosts, guests and relays on loopback."""

import subprocess

from shell import PONG, ShellTest

SHORT = "--seed 1 --set rules.points=1 --set rules.win_by=1"
CODE = "--code K7M2-QX9P"


class OnlineShellTest(ShellTest):
    def start(self, arguments: str, address: str = "127.0.0.1") -> subprocess.Popen:
        pipes = {name: subprocess.PIPE for name in ("stdin", "stdout", "stderr")}
        command = [PONG, *arguments.split(), "--bind", address]
        process = self.enterContext(subprocess.Popen(command, cwd=self.folder, env=self.environment, text=True, **pipes))
        self.addCleanup(process.kill)
        return process

    def host(self, arguments: str, address: str = "127.0.0.1") -> tuple[subprocess.Popen, str]:
        """The host, and the arguments that its invitation gives a guest."""
        host = self.start(f"host --no-window --json {arguments}", address)
        invitation = host.stderr.readline()
        self.assertIn("pong join", invitation)
        return host, invitation.split("pong ")[1].replace('"', "") + " --no-window --json"

    def relay(self, arguments: str = "") -> tuple[subprocess.Popen, str]:
        relay = self.start(f"relay --port 0 {arguments}")
        return relay, "--relay 127.0.0.1:" + relay.stderr.readline().split("port ")[1].split(".")[0]

    def finish(self, process: subprocess.Popen, status: int = 0) -> str:
        """Its summary, or what it said on standard error if it has printed none."""
        process.wait(timeout=60)
        output, errors = process.stdout.read(), process.stderr.read()
        self.assertEqual(process.returncode, status, errors)
        return output or errors
