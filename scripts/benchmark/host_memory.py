"""The memory of a real `host --watch` over many rounds, with guests who score in each."""

import asyncio
import re
import sys
from collections.abc import Callable

from boggle_tui.engine import solve
from boggle_tui.live.guest import Guest
from boggle_tui.play.vocabulary import Vocabulary
from scripts.benchmark.screen import Environment, resident_megabytes
from scripts.terminal import Terminal

_GUESTS = 4
# The rounds are short because asyncio keeps a cancelled timer, and the screen that set it, until
# it is due. At this pace, full-length rounds would pile up a hundred of them, as no real game does.
_HOST = ("host", "--watch", "--no-animation", "--time=10", "--bind=127.0.0.1", "--port=0")
# The real program, but for the four seconds that each round would spend waiting.
_HURRIED_GAME = """
import runpy
from boggle_tui.live import host, limits
host.Limits = lambda: limits.Limits(countdown=0.1, grace=0.01, guesses_a_second=1000)
runpy.run_module("boggle_tui", run_name="__main__")
"""


def host_memory(environment: Environment, rounds: int = 100) -> tuple[float, float]:
    """The host's resident megabytes after half of the rounds, and after all."""
    command = [sys.executable, "-c", _HURRIED_GAME, *_HOST]
    with Terminal(command, (120, 40), environment) as terminal:
        sizes = asyncio.run(asyncio.wait_for(_play(terminal, rounds), 10 * rounds))
    return sizes[rounds // 2 - 1], sizes[-1]


async def _play(terminal: Terminal, rounds: int) -> list[float]:
    """Play that many rounds, and return the host's resident megabytes after each."""

    async def until(condition: Callable[[], object]) -> None:
        while not condition():
            terminal.read(0)
            await asyncio.sleep(0.005)

    terminal.wait_for("Players")
    terminal.settle()
    address = re.findall(r"127\.0\.0\.1:\d+/#\w+", terminal.text)[0]
    common = Vocabulary().common
    guests = [Guest() for _ in range(_GUESTS)]
    for guest in guests:
        await guest.join(address, "")
    sizes = []
    for keys in ["\r", *["y"] * (rounds - 1)]:
        terminal.output.clear()
        terminal.send(keys)
        await until(lambda: b"End the round" in terminal.output)
        await until(lambda: all(guest.phase == "playing" for guest in guests))
        for place, guest in enumerate(guests):
            assert guest.turn
            # Every third word, so that some are shared and some are one guest's alone.
            guest.turn.submit(sorted(solve(guest.turn.tray, common))[place::3][:10])
            guest.set_done(True)
        await until(lambda: b"Next round?" in terminal.output or b"Play again?" in terminal.output)
        sizes.append(resident_megabytes(terminal))
    for guest in guests:
        await guest.close()
    return sizes
