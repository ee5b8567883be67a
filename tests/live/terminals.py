"""A host's terminal and its guests', as a `RoomSession` each, with no screen."""

from contextlib import AsyncExitStack
from functools import partial

from boggle_tui.live import room_session
from boggle_tui.live.guest import Guest
from boggle_tui.live.host import Host
from boggle_tui.live.room_session import RoomSession
from boggle_tui.session.request import Request
from boggle_tui.session.rooms import HostRoom, JoinRoom
from boggle_tui.store.store import Store
from tests.helpers import FakeTime, make_game
from tests.live.rooms import QUICK, TRAY, until

BOARD = str(TRAY)
WORDS = "pear plate strain tin"


class Terminals(AsyncExitStack):
    """A host's terminal and its guests', each with a history of its own, on one clock."""

    def __init__(self, folder, monkeypatch):
        super().__init__()
        self.now = FakeTime()
        self.folder, self.monkeypatch = folder, monkeypatch
        self.rooms = []
        monkeypatch.setattr(room_session, "Host", partial(Host, limits=QUICK, now=self.now))
        monkeypatch.setattr(room_session, "Guest", partial(Guest, limits=QUICK, now=self.now))

    async def host(self, board=BOARD, watch=False, lesson=None, **options):
        how = HostRoom(watch, "127.0.0.1", 0, lesson=lesson)
        self.hosting = await self.open("Ann", how, board, **options)
        return self.hosting

    async def join(self, name):
        return await self.open(name, JoinRoom(self.hosting.host.address))

    async def open(self, name, how, board=None, **options):
        self.monkeypatch.setenv("BOGGLE_TUI_HOME", str(self.folder / name))
        game = make_game(board, name=name, **{"words": WORDS, **options})
        room = RoomSession(game.session)
        self.callback(game.store.close)
        self.push_async_callback(room.close)
        await room.open(how)
        self.rooms.append(room)
        return room

    async def reach(self, phase, seconds=0):
        self.now.passes(seconds)
        await until(lambda: all(room.phase == phase for room in self.rooms))
        # A host sees the results before their own seat has heard that play is over.
        own_seat = self.hosting.guest
        await until(lambda: phase == "playing" or not own_seat or own_seat.phase != "playing")

    async def start(self):
        """Start a round, always on the same board."""
        session = self.hosting.session
        session.play_next(Request.chosen(TRAY))
        self.hosting.start_round()
        await self.reach("playing", QUICK.countdown)

    async def finish(self):
        self.hosting.host.finish_round()
        await self.reach("results", 1)

    async def play(self, *lists):
        await self.start()
        for room, words in zip(self.rooms, lists, strict=True):
            await enter(room, words)
        await self.finish()

    def stored(self, room):
        """The room's history, as the next launch would read it."""
        assert room.session.history.wait_for_writes()
        return list(Store(self.folder / room.session.settings.name).finished_rounds())


async def enter(room, words):
    room.turn.submit(words.split())
    replies = []

    def all_judged():
        replies.extend(room.turn.take_replies())
        return len(replies) == len(words.split())

    await until(all_judged)


async def crash(terminals):
    terminals.rooms.remove(terminals.hosting)
    await terminals.hosting.close(on_purpose=False)
