#!/usr/bin/env python3
"""Plays the left paddle: bot.py pong simulate --p2 easy, or bot.py pong play --p2 easy to watch."""

import json
import subprocess
import sys


def push(state: dict) -> int:
    """From -100 (down) to 100 (up)."""
    paddle, height = state["paddles"][0], state["size"][1]
    target = height / 2
    for ball in state["balls"][:1]:
        if ball["vx"] < 0:
            # Fly on to the paddle as if there were no walls, then fold the path back into the court.
            y = (ball["y"] + ball["vy"] * (paddle["x"] - ball["x"]) / ball["vx"]) % (2 * height)
            target = min(y, 2 * height - y)
            target += paddle["height"] * (0.3 if state["rally"] % 4 < 2 else -0.3)  # off centre, to aim
    return max(-100, min(100, round(5 * (target - paddle["y"]))))


if __name__ == "__main__":
    command = [*(sys.argv[1:] or ["pong", "simulate"]), "--p1", "pipe"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        for line in game.stdout:
            state = json.loads(line)
            if state["phase"] != "over":
                try:
                    game.stdin.raw.write(b"0 %d\n" % push(state))
                except BrokenPipeError:  # the window was closed
                    break
    sys.exit(game.returncode)
