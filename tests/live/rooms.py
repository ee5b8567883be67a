"""A real host on loopback, with a clock that the test turns, and guests of every kind."""

import asyncio
import json
from contextlib import AsyncExitStack, closing, suppress
from uuid import uuid4

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from boggle_tui.engine import parse_board
from boggle_tui.language.english import ENGLISH
from boggle_tui.live.addresses import read_invitation
from boggle_tui.live.guest import Guest
from boggle_tui.live.host import Host
from boggle_tui.live.limits import Limits
from boggle_tui.live.protocol import VERSION
from boggle_tui.play.clock import Clock
from boggle_tui.play.modes import Rules
from boggle_tui.play.players import Player
from boggle_tui.play.round import Round
from boggle_tui.play.vocabulary import Answers

TRAY = parse_board("PERS/LATG/SINE/TERS")
ANSWERS = Answers(
    common=frozenset(["pear", "peal", "late", "rate", "sing", "tin", "plate", "strain"]),
    rare=frozenset(["tael"]),
    unlisted=frozenset(["nit", "lit"]),
)
QUICK = Limits(tick=0.02, grace=0.01, retry=0.01, closing=0.3, silence=5, guesses_a_second=1e6)


def dealt(*rivals, tray=TRAY, answers=ANSWERS, language=ENGLISH):
    players = [Player(), *rivals]
    rules = Rules("classic", 180)
    return Round(tray, rules, answers, Clock(lambda: 0), players, uuid4().hex, language=language)


async def until(condition, seconds=5):
    deadline = asyncio.get_running_loop().time() + seconds
    while not condition():
        assert asyncio.get_running_loop().time() < deadline, "it never came to pass"
        await asyncio.sleep(0.002)


class Wire:
    """A guest that says exactly what the test tells it to."""

    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    async def say(self, **message):
        await self.connection.send(json.dumps(message))

    async def guess(self, word, number, round=1):
        await self.say(type="guess", round=round, number=number, word=word)

    async def hear(self, kind, **fields):
        while True:
            self.heard.append(await asyncio.wait_for(self.connection.recv(), 5))
            message = json.loads(self.heard[-1])
            if message["type"] == kind and fields.items() <= message.items():
                return message

    async def close_code(self):
        try:
            await asyncio.wait_for(self.hear("nothing"), 5)
        except ConnectionClosed:
            return self.connection.close_code


class Relay:
    """A forward from another port, as a tunnel is, which a test can slow, cut or silence."""

    def __init__(self, port, code):
        self.port, self.code = port, code
        self.writers = []
        self.down = False
        self.lag = 0
        self.muted = set()

    async def open(self):
        self.server = await asyncio.start_server(self.carry, "127.0.0.1", 0)
        self.address = f"http://127.0.0.1:{self.server.sockets[0].getsockname()[1]}/#{self.code}"

    async def carry(self, reader, writer):
        with suppress(OSError, asyncio.CancelledError), closing(writer):
            if not self.down:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
                self.writers += [writer, far_writer]
                await asyncio.gather(self.pump(reader, far_writer), self.pump(far_reader, writer))

    async def pump(self, reader, writer):
        with closing(writer):
            while data := await reader.read(65536):
                await asyncio.sleep(self.lag)
                if writer not in self.muted:
                    writer.write(data)

    def silence_the_host(self):
        self.muted.update(self.writers[::2])

    def cut(self):
        self.down = True
        for writer in self.writers:
            writer.transport.abort()

    def mend(self):
        self.down = False

    def close(self):
        self.cut()
        self.server.close()


class Night(AsyncExitStack):
    """One test's room and guests, which are all closed when it ends."""

    time = 1000.0

    def now(self):
        return self.time

    async def open(self, language=ENGLISH, goal=None, public_url=None, **limits):
        self.limits = QUICK._replace(**limits)
        self.host = Host(
            language,
            goal,
            bind="127.0.0.1",
            port=0,
            public_url=public_url,
            limits=self.limits,
            now=self.now,
        )
        await self.host.start()
        self.push_async_callback(self.host.close)
        self.invitation = read_invitation(self.host.loopback_address)
        self.port = int(self.invitation.place.rpartition(":")[2])
        return self.host

    async def relay(self):
        relay = Relay(self.port, self.invitation.code)
        await relay.open()
        self.callback(relay.close)
        return relay

    async def guest(self, name, address=None, now=None, **limits):
        guest = Guest(limits=self.limits._replace(**limits), now=now or self.now)
        guest.replies = []
        guest.on_change = lambda: guest.turn and guest.replies.extend(guest.turn.take_replies())
        self.push_async_callback(guest.close)
        await guest.join(address or self.host.loopback_address, name)
        return guest

    async def wire(self, **options):
        connection = await connect(self.invitation.socket, proxy=None, max_size=None, **options)
        self.callback(connection.transport.abort)
        return Wire(connection)

    async def hello(self, name="Wire", **fields):
        wire = await self.wire()
        usual = {"version": VERSION, "code": self.invitation.code, "token": "", "wants": "summary"}
        await wire.say(**{"type": "hello", "name": name, **usual, **fields})
        return wire

    async def seated(self, name="Wire", **fields):
        wire = await self.hello(name, **fields)
        wire.state = await wire.hear("state")
        return wire

    async def play(self, *guests, round=None):
        self.host.start_round(round or dealt())
        await self.reach("playing", self.limits.countdown, *guests)

    async def finish(self, *guests):
        await self.reach("grace", self.host.time_left)
        await self.reach("results", self.limits.grace + 0.001, *guests)

    async def reach(self, phase, seconds, *guests):
        self.time += seconds
        await until(lambda: all(one.phase == phase for one in (self.host, *guests)))


async def enter(guest, words):
    expected = len(guest.replies) + len(words.split())
    guest.turn.submit(words.split())
    await until(lambda: len(guest.replies) == expected)
