"""The one authority of a live room: it seats the guests, judges their words and keeps the time."""

import asyncio
import time
from collections.abc import Callable

from websockets.frames import CloseCode

from boggle_tui.engine import Tray
from boggle_tui.language.model import Language
from boggle_tui.live import addresses, views
from boggle_tui.live.limits import Limits
from boggle_tui.live.link import Link
from boggle_tui.live.protocol import (
    FromGuest,
    Guess,
    Hello,
    Judged,
    Phase,
    Refusal,
    RefusedError,
    encode,
    from_guest,
)
from boggle_tui.live.room import Room, Score, Seat
from boggle_tui.live.server import Server
from boggle_tui.live.site import Site
from boggle_tui.play.clock import Now
from boggle_tui.play.match import Goal, Match
from boggle_tui.play.round import Round


class Host:
    """`on_change` is called when a seat, the phase or the results change, and at every tick."""

    def __init__(
        self,
        language: Language,
        goal: Goal | None = None,
        *,
        bind: str | None = None,
        port: int | None = None,
        public_url: str | None = None,
        on_change: Callable[[], object] = lambda: None,
        limits: Limits | None = None,
        now: Now = time.monotonic,
    ) -> None:
        self.on_change = on_change
        self._limits = limits = limits or Limits()
        self._public_url = addresses.public_page_url(public_url) if public_url else None
        self._binding = addresses.binding(bind, addresses.interfaces())
        self._port = port
        self._room = room = Room(goal or Goal(), limits, now)
        self._views = views.Views(room)
        self._server = Server(
            Site(language.code, self._public_url), limits, room.seat_of, self._serve
        )
        self._links: dict[Seat, Link] = {}
        self._roster = views.roster(room)
        self._ticker: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._farewells: set[asyncio.Task[None]] = set()

    @property
    def address(self) -> str:
        """The whole URL, with the room's code."""
        page = self._public_url or addresses.page_url(self._binding.shown, self._port or 0)
        return f"{page}#{self._server.code}"

    @property
    def loopback_address(self) -> str:
        return f"{addresses.page_url(addresses.LOOPBACK, self._port or 0)}#{self._server.code}"

    @property
    def reachable_by_others(self) -> bool:
        return bool(self._public_url) or not addresses.is_loopback(self._binding.shown)

    @property
    def seats(self) -> dict[str, bool]:
        """Each name in the order of joining, and whether it is connected."""
        return {seat.name: seat.connected for seat in self._room.seats}

    @property
    def locked(self) -> bool:
        """A locked room takes back those who have a seat, and nobody new."""
        return self._room.locked

    @locked.setter
    def locked(self, locked: bool) -> None:
        self._room.locked = locked
        self.on_change()

    @property
    def phase(self) -> Phase:
        return self._room.phase

    @property
    def time_left(self) -> float:
        """Of the countdown or of the round, and otherwise 0."""
        return self._room.time_left

    @property
    def tray(self) -> Tray | None:
        """None until the countdown is over."""
        round = self._room.round
        return round.tray if round and self.phase not in ("lobby", "countdown") else None

    @property
    def match(self) -> Match:
        """With the latest round's points, once it is finished."""
        return self._room.match

    def standings(self) -> list[Score]:
        """The best first, by plain score. `Reckoning(host.results())` has the final ones."""
        return self._room.scores()

    def results(self) -> Round | None:
        """The finished round with every seat's words. None of its players is a `person`."""
        return self._room.round if self.phase == "results" else None

    async def start(self) -> None:
        self._port = await self._server.open(self._binding.addresses, self._port)
        self._ticker = asyncio.create_task(self._keep_ticking())

    async def close(self) -> None:
        """A round in play is finished, and its results are sent first."""
        self.finish_round()
        if self.phase == "grace":
            await asyncio.sleep(self._room.phase_left)
            self._room.end_phase()
            self._publish()
        if self._ticker:
            self._ticker.cancel()
        while self._links or self._farewells:
            for seat in list(self._links):
                self._dismiss(seat, Refusal.CLOSED)
            await asyncio.wait(self._farewells)
        await self._server.close()

    def start_round(self, round: Round) -> None:
        """Begin the countdown. The round's rivals play too, and its people are left out."""
        self._room.start(round)
        asyncio.get_running_loop().run_in_executor(None, round.language.warm_up)
        self._publish()

    def finish_round(self) -> None:
        """The results follow the moment of grace. In the countdown, it goes back to the lobby."""
        if self.phase in ("countdown", "playing"):
            self._room.finish_early()
            self._publish()

    def remove(self, name: str) -> None:
        if seat := self._room.remove(name):
            self._dismiss(seat, Refusal.REMOVED)
            self._publish()

    def dispute(self, word: str) -> None:
        """In the results, strike a word or allow it, for all who wrote it."""
        if self._room.dispute(word):
            self._publish()

    async def _serve(self, link: Link, hello: Hello) -> None:
        seat = self._room.admit(hello["name"], hello["token"], terminal=hello["wants"] == "record")
        self._dismiss(seat, Refusal.REPLACED)
        del link.waiting[link]
        link.wants, self._links[seat] = hello["wants"], link
        try:
            link.post_snapshot(encode(self._views.state(seat, link.wants)))
            self.on_change()
            async for text in link:
                message = from_guest(text)
                # Too many are put off and not refused, so a burst after a dropped link is kept.
                await asyncio.sleep(seat.allowance.wait)
                if self._links.get(seat) is not link:
                    await link.wait_closed()
                    return
                seat.allowance.spend()
                self._answer(seat, link, message)
        finally:
            self._part(seat, link)

    def _answer(self, seat: Seat, link: Link, message: FromGuest) -> None:
        if message["type"] == "guess":
            self._judge(seat, link, message)
        elif message["type"] == "define":
            link.post(encode(views.meaning(self._room, message["word"])))
        else:
            raise RefusedError(Refusal.MALFORMED)

    def _judge(self, seat: Seat, link: Link, guess: Guess) -> None:
        if guess["number"] <= seat.acknowledged:
            return
        self._advance()
        seat.acknowledged = guess["number"]
        reply = self._room.guess(seat, guess["round"], guess["word"])
        if reply and self._room.round:
            entry = views.entry(self._room.round, reply)
            link.post(encode(Judged(type="verdict", number=guess["number"], entry=entry)))

    def _part(self, seat: Seat, link: Link) -> None:
        if self._links.get(seat) is link:
            del self._links[seat]
            seat.connected = False
            if link.close_code == CloseCode.NORMAL_CLOSURE:
                self._room.leave(seat)
            self.on_change()

    def _dismiss(self, seat: Seat, refusal: Refusal) -> None:
        if link := self._links.pop(seat, None):
            farewell = asyncio.create_task(link.refuse(refusal))
            self._farewells.add(farewell)
            farewell.add_done_callback(self._farewells.discard)

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(self._limits.tick)
            self._advance()
            news = [encode(views.tick(self._room))]
            # Once a tick, or a class that joins together would be sent each name many times over.
            if not self._room.in_play and (roster := views.roster(self._room)) != self._roster:
                self._roster = roster
                news.append(encode(roster))
            for link in self._links.values():
                link.drop_if_stalled()
                for text in news:
                    link.post(text)
            self.on_change()

    def _advance(self) -> None:
        if self._room.advance():
            self._publish()

    def _publish(self) -> None:
        self._views = views.Views(self._room)
        for seat, link in self._links.items():
            link.post_snapshot(encode(self._views.state(seat, link.wants)))
        self._set_alarm()
        self.on_change()

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._room.in_play:
            self._alarm = asyncio.get_running_loop().call_later(self._room.phase_left, self._ring)

    def _ring(self) -> None:
        self._advance()
        # A timer may fire a hair early.
        self._set_alarm()
