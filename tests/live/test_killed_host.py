"""A real host, killed at random moments of a match, against a recount of the verdicts that came.

HOST_KILLS makes the run longer, and HOST_KILLS_SEED varies it.
"""

import asyncio
import json
import os
import re
import sys
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from random import Random

import pytest

from boggle_tui.engine import points, solve
from boggle_tui.live.guest import Guest
from boggle_tui.live.limits import Limits
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.verdicts import Verdict
from tests.helpers import shipped

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from scripts.terminal import GAME
from tests.forking import ForkedTerminal

KILLS = int(os.environ.get("HOST_KILLS", "3"))
SEED = int(os.environ.get("HOST_KILLS_SEED", "1"))
HOST = [*GAME, "host", "--watch", "--bind=127.0.0.1", "--port=0", "--time=600"]
# The shake and the reveal would take most of a short run.
if "HOST_KILLS" not in os.environ:
    HOST.append("--no-animation")


class KilledRoom(AsyncExitStack):
    """A host in a terminal of its own, its three guests, and the verdicts that they got."""

    def __init__(self):
        super().__init__()
        self.rng, self.guests, self.boards = Random(SEED), [], {}
        self.found = defaultdict(lambda: defaultdict(set))

    async def until(self, condition):
        deadline = asyncio.get_running_loop().time() + 30
        while not condition():
            assert asyncio.get_running_loop().time() < deadline, self.terminal.text
            await self.wait(0.05)

    async def wait(self, seconds):
        self.terminal.read(0)
        await asyncio.sleep(seconds)

    async def open(self):
        self.terminal = self.enter_context(ForkedTerminal(HOST))
        await self.until(lambda: re.search(r"/#\w{8}", self.terminal.text))
        address = re.search(r"127\.0\.0\.1:\d+/#\w{8}", self.terminal.text)[0]
        for name in ("Ann", "Bob", "Cy"):
            guest = Guest(limits=Limits(retry=0.1))
            guest.on_change = lambda guest=guest: self.note_verdicts(guest)
            await guest.join(address, name)
            self.push_async_callback(guest.close)
            self.guests.append(guest)

    def note_verdicts(self, guest):
        for word, verdict in guest.turn.take_replies() if guest.turn else ():
            if verdict is Verdict.FOUND:
                self.found[str(guest.turn.tray)][guest.name].add(word)

    async def step(self):
        """Do what the phase allows: guess, now and then end the round, or start the next."""
        guest = self.rng.choice(self.guests)
        if guest.phase == "playing":
            tray = guest.turn.tray
            if tray not in self.boards:
                self.boards[tray] = sorted(solve(tray, shipped().common, 3))
            guest.turn.submit([self.rng.choice(self.boards[tray])])
            if self.rng.random() < 0.03:
                self.terminal.send("\x05")
        elif guest.phase in ("lobby", "results") and self.rng.random() < 0.2:
            self.terminal.send("\r" if guest.phase == "lobby" else "y")
        await self.wait(self.rng.uniform(0, 0.1))

    async def kill_and_restart(self, kill):
        watcher = self.guests[0]
        phase, turn, left = watcher.phase, watcher.turn, watcher.time_left
        kill(self.terminal)
        await self.until(lambda: self.terminal.process.poll() is not None)
        await self.until(lambda: not any(guest.connected for guest in self.guests))
        self.terminal = self.enter_context(ForkedTerminal(HOST))
        await self.until(lambda: "Carry on" in self.terminal.text)
        self.terminal.send("\r")
        await self.until(lambda: all(guest.connected for guest in self.guests))
        if phase == watcher.phase == "playing" and watcher.turn is turn:
            assert watcher.time_left == pytest.approx(left, abs=3)

    async def finish_a_round(self):
        while any(guest.phase != "playing" for guest in self.guests):
            await self.step()
        for guest in self.guests:
            guest.set_done(True)
        await self.until(lambda: all(guest.phase == "results" for guest in self.guests))

    def recount(self):
        totals = Counter(dict.fromkeys((guest.name for guest in self.guests), 0))
        for lists in self.found.values():
            finders = Counter(word for words in lists.values() for word in words)
            for name, words in lists.items():
                totals[name] += sum(points(word) for word in words if finders[word] == 1)
        return dict(totals)


KILLERS = [
    lambda terminal: terminal.process.kill(),
    lambda terminal: terminal.hang_up(),
    lambda terminal: terminal.process.terminate(),
    lambda terminal: terminal.process.kill(),
]


async def test_a_host_that_is_killed_loses_no_verdict_and_no_total(boggle):
    async with KilledRoom() as room:
        await room.open()
        while not room.found:
            await room.step()
        for kill in range(KILLS):
            for _ in range(room.rng.randrange(60)):
                await room.step()
            await room.kill_and_restart(KILLERS[kill % len(KILLERS)])
        await room.finish_a_round()
        assert Reckoning(room.guests[0].results()).match.totals == room.recount()
        room.terminal.process.terminate()
        await room.until(lambda: room.terminal.process.poll() is not None)
    stored = {
        round["board"]: {one["name"]: set(one["found"]) for one in round["players"] if one["found"]}
        for round in json.loads(boggle("history", "--json").out)
    }
    assert {board: lists for board, lists in stored.items() if lists} == room.found
