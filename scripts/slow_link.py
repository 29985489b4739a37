"""A poor link for one UDP caller, for kernels with no netem. It listens on loopback.

slow_link.py PORT TARGET TARGET_PORT DELAY JITTER LOSS: seconds each way, seconds either side of that, and a share.
"""

import heapq
import random
import select
import socket
import sys
import time

target = (sys.argv[2], int(sys.argv[3]))
delay, jitter, loss = map(float, sys.argv[4:])
near, far = socket.socket(type=socket.SOCK_DGRAM), socket.socket(type=socket.SOCK_DGRAM)
near.bind(("127.0.0.1", int(sys.argv[1])))
random.seed(1)
caller, on_the_way = None, []

while True:
    patience = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else None
    for end in select.select([near, far], [], [], patience)[0]:
        data, sender = end.recvfrom(2048)
        if end is near:
            caller = sender
        if random.random() >= loss:
            heapq.heappush(on_the_way, (time.monotonic() + delay + random.uniform(-jitter, jitter), end is near, data))
    while on_the_way and on_the_way[0][0] <= time.monotonic():
        _, is_outward, data = heapq.heappop(on_the_way)
        if is_outward:
            far.sendto(data, target)
        else:
            near.sendto(data, caller)
