"""The memory of a real `host --watch` over many rounds, with guests who score in each."""

import asyncio
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from boggle_tui.engine import solve
from boggle_tui.live.guest import Guest
from boggle_tui.play.vocabulary import Vocabulary
from scripts.terminal import Terminal

_GUESTS = 4
# The real program, but for the four seconds that each round would spend waiting.
_HURRIED_GAME = """
import runpy
from boggle_tui.live import host, limits
host.Limits = lambda: limits.Limits(countdown=0.1, grace=0.01, guesses_a_second=1000)
runpy.run_module("boggle_tui", run_name="__main__")
"""


def host_memory(home: Path, rounds: int = 100) -> tuple[float, float]:
    """The host's resident megabytes after half of the rounds, and after all."""
    command = [sys.executable, "-c", _HURRIED_GAME, "host", "--watch", "--bind=127.0.0.1"]
    with Terminal([*command, "--port=0"], (120, 40), {"BOGGLE_TUI_HOME": str(home)}) as terminal:
        sizes = asyncio.run(asyncio.wait_for(_play(terminal, rounds), 10 * rounds))
    return sizes[rounds // 2 - 1], sizes[-1]


async def _play(terminal: Terminal, rounds: int) -> list[float]:
    async def until(condition: Callable[[], object]) -> None:
        while not condition():
            terminal.read(0)
            await asyncio.sleep(0.005)

    terminal.wait_for("Players")
    terminal.settle()
    address, words = re.findall(r"127\.0\.0\.1:\d+/#\w+", terminal.text)[0], Vocabulary().common
    guests, sizes = [Guest() for _ in range(_GUESTS)], []
    for guest in guests:
        await guest.join(address, "")
    for keys in ["\r", *["y"] * (rounds - 1)]:
        terminal.output.clear()
        terminal.send(keys)
        await until(lambda: b"Standings" in terminal.output)
        await until(lambda: all(guest.phase == "playing" for guest in guests))
        for at, guest in enumerate(guests):
            assert guest.turn
            guest.turn.submit(sorted(solve(guest.turn.tray, words, 3))[at::3][:10])
            guest.set_done(True)
        await until(lambda: b"Next round?" in terminal.output or b"Play again?" in terminal.output)
        size = subprocess.check_output(["ps", "-o", "rss=", str(terminal.process.pid)])
        sizes.append(int(size) / 1024)
    for guest in guests:
        await guest.close()
    return sizes
