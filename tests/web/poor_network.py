"""A server's machine, across a wire that delays and loses IP packets, so that TCP has to mend them as it would."""

import collections
import contextlib
import fcntl
import os
import random
import select
import struct
import subprocess
import threading
import time
from pathlib import Path

SERVER, HERE = "192.0.2.1", "192.0.2.2"
TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x400454CA, 0x0001, 0x1000


def tcp_connection(packet: bytes) -> frozenset[bytes] | None:
    """The two ports of a TCP packet over IPv4."""
    start = 4 * (packet[0] & 15)
    return frozenset((packet[start:start + 2], packet[start + 2:start + 4])) if packet[0] >> 4 == 4 and packet[9] == 6 else None


class PoorNetwork(contextlib.ExitStack):
    """The caller must be in a network namespace of its own. The wire is two TUN devices, as a kernel may lack netem."""

    def __init__(self, delay: float, loss: float) -> None:
        """Seconds each way, and a share of the packets."""
        super().__init__()
        self.delay, self.loss = delay, loss
        self.is_cut = False
        self.connections, self.dead_connections = set(), set()
        self.machine = self.enter_context(subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE))
        self.callback(self.machine.kill)
        while Path(f"/proc/{self.machine.pid}/ns/net").readlink() == Path("/proc/self/ns/net").readlink():
            time.sleep(0.01)
        ends = [self.open_end("near"), self.open_end("far")]
        subprocess.run(["sh", "-ec", f"ip link set far netns {self.machine.pid}; ip address add {HERE}/24 dev near; ip link set near up"], check=True)
        subprocess.run(self.on_server("sh", "-ec", f"ip link set lo up; ip address add {SERVER}/24 dev far; ip link set far up"), check=True)
        closing = threading.Event()
        carrier = threading.Thread(target=self.carry, args=(ends, closing))
        carrier.start()
        self.callback(carrier.join)
        self.callback(closing.set)

    def on_server(self, *command: object) -> list[str]:
        return ["nsenter", f"--net=/proc/{self.machine.pid}/ns/net", *map(str, command)]

    def kill_connections(self) -> None:
        """Nothing more of them arrives, and neither end is told. So it goes when a phone changes network."""
        self.dead_connections = self.connections - {None}

    def open_end(self, name: str) -> int:
        end = os.open("/dev/net/tun", os.O_RDWR)
        self.callback(os.close, end)
        fcntl.ioctl(end, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TUN | IFF_NO_PI))
        return end

    def carry(self, ends: list[int], closing: threading.Event) -> None:
        chance, on_the_way = random.Random(1), collections.deque()
        while not closing.is_set():
            patience = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else 0.1
            for end in select.select(ends, [], [], patience)[0]:
                packet = os.read(end, 2048)
                self.connections.add(connection := tcp_connection(packet))
                if not self.is_cut and connection not in self.dead_connections and chance.random() >= self.loss:
                    on_the_way.append((time.monotonic() + self.delay, ends[end == ends[0]], packet))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                os.write(*on_the_way.popleft()[1:])
