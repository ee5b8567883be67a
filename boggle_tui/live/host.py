"""The one authority of a live room: it seats the guests, judges their words and keeps the time."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from websockets.frames import CloseCode

from boggle_tui.engine import Tray
from boggle_tui.language.model import Language
from boggle_tui.live import addresses, views
from boggle_tui.live.limits import Limits
from boggle_tui.live.link import GuestLink
from boggle_tui.live.open_files import fitted_to_open_files
from boggle_tui.live.protocol import (
    Define,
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
from boggle_tui.live.room import Room, RunningScore, Seat
from boggle_tui.live.server import Server
from boggle_tui.live.site import Site
from boggle_tui.play.clock import Now
from boggle_tui.play.match import Goal, Match
from boggle_tui.play.round import Round


class Host:
    """Runs a room over the network: it seats guests, judges their words and keeps the time.

    `on_change` is called when a seat, the phase or the results change, and at every tick.
    """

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
        self._limits = limits = fitted_to_open_files(limits or Limits())
        self._public_url = addresses.public_page_url(public_url) if public_url else None
        interfaces = addresses.interfaces_for(bind)
        self._binding = addresses.binding(bind, interfaces)
        self._private_addresses = deque(one.address for one in interfaces)
        self._port = port
        self._room = room = Room(goal or Goal(), limits, now)
        self._views = views.Views(room)
        self._server = Server(
            Site(language.code, self._public_url), limits, room.seat_of, self._serve
        )
        self._links: dict[Seat, GuestLink] = {}
        self._roster = views.roster(room)
        self._ticker: asyncio.Task[None] | None = None
        self._phase_timer: asyncio.TimerHandle | None = None
        self._closings: set[asyncio.Task[None]] = set()

    @property
    def address(self) -> str:
        """The URL that guests are given, with the room's code."""
        page = self._public_url or addresses.page_url(self._binding.shown, self._port or 0)
        return f"{page}#{self._server.code}"

    @property
    def loopback_address(self) -> str:
        return f"{addresses.page_url(addresses.LOOPBACK, self._port or 0)}#{self._server.code}"

    @property
    def reachable_by_others(self) -> bool:
        return bool(self._public_url) or not addresses.is_loopback(self._binding.shown)

    @property
    def has_other_addresses(self) -> bool:
        """Whether `next_address` has another private address of this computer to offer."""
        others = set(self._private_addresses) - {self._binding.shown}
        return bool(others) and not self._public_url

    @property
    def seats(self) -> dict[str, bool]:
        """Each player's name in the order of joining, and whether they are connected."""
        return {seat.name: seat.connected for seat in self._room.seats}

    @property
    def locked(self) -> bool:
        """Whether newcomers are refused. Those who have a seat may still reconnect."""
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
        """The seconds left of the countdown or of the round, and otherwise 0."""
        return self._room.time_left

    @property
    def tray(self) -> Tray | None:
        """The latest round's tray, or None in the lobby and the countdown."""
        round = self._room.round
        return round.tray if round and self.phase not in ("lobby", "countdown") else None

    @property
    def match(self) -> Match:
        """The room's match, which includes the latest round's points once it is finished."""
        return self._room.match

    def standings(self) -> list[RunningScore]:
        """Each player's score so far, the best first, before shared words are struck out."""
        return self._room.scores()

    def results(self) -> Round | None:
        """The finished round with every seat's words, or None outside the results phase."""
        return self._room.round if self.phase == "results" else None

    async def start(self) -> None:
        """Start listening for guests. Raises `InputError` if the address or port can't be used."""
        self._port = await self._server.open(self._binding.addresses, self._port)
        self._ticker = asyncio.create_task(self._keep_ticking())

    async def next_address(self) -> None:
        """Serve and show this computer's next private address. Earlier ones are still served.

        Raises `InputError` if it can't be served, and the next call then tries the one after it.
        """
        if not self.has_other_addresses:
            return
        while (address := self._private_addresses[0]) == self._binding.shown:
            self._private_addresses.rotate(-1)
        self._private_addresses.rotate(-1)
        await self._server.add_address(address, self._port or 0)
        self._binding = self._binding._replace(shown=address)
        self.on_change()

    async def close(self) -> None:
        """Disconnect everybody and stop listening. A round in play gets its results first."""
        self.finish_round()
        if self.phase == "grace":
            await asyncio.sleep(self._room.phase_left)
            self._room.end_phase()
            self._publish()
        if self._ticker:
            self._ticker.cancel()
        while self._links or self._closings:
            for seat in list(self._links):
                self._close_link(seat, Refusal.CLOSED)
            await asyncio.wait(self._closings)
        await self._server.close()

    def start_round(self, round: Round) -> None:
        """Start the countdown to that round, which the seated guests and its rivals play."""
        self._room.start(round)
        asyncio.get_running_loop().run_in_executor(None, round.language.warm_up)
        self._publish()

    def finish_round(self) -> None:
        """End the round early. During the countdown, call it off and go back to the lobby."""
        if self.phase in ("countdown", "playing"):
            self._room.finish_early()
            self._publish()

    def remove(self, name: str) -> None:
        """Put the named player out of the room, and delete their words and total."""
        if seat := self._room.remove(name):
            self._close_link(seat, Refusal.REMOVED)
            self._publish()

    def dispute(self, word: str) -> None:
        """In the results, strike a word or allow it, for all who wrote it."""
        if self._room.dispute(word):
            self._publish()

    async def _serve(self, link: GuestLink, hello: Hello) -> None:
        seat = self._room.admit(hello.name, hello.token, terminal=hello.wants == "record")
        self._close_link(seat, Refusal.REPLACED)
        del link.waiting[link]
        link.wants, self._links[seat] = hello.wants, link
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
            self._unlink(seat, link)

    def _answer(self, seat: Seat, link: GuestLink, message: FromGuest) -> None:
        if isinstance(message, Guess):
            self._judge(seat, link, message)
        elif isinstance(message, Define):
            link.post(encode(views.meaning(self._room, message.word)))
        else:
            raise RefusedError(Refusal.MALFORMED)

    def _judge(self, seat: Seat, link: GuestLink, guess: Guess) -> None:
        if guess.number <= seat.acknowledged:
            return
        self._advance()
        seat.acknowledged = guess.number
        reply = self._room.guess(seat, guess.round, guess.word)
        if reply and self._room.round:
            entry = views.entry(self._room.round, reply)
            link.post(encode(Judged(number=guess.number, entry=entry)))

    def _unlink(self, seat: Seat, link: GuestLink) -> None:
        if self._links.get(seat) is link:
            del self._links[seat]
            seat.connected = False
            if link.close_code == CloseCode.NORMAL_CLOSURE:
                self._room.leave(seat)
            self.on_change()

    def _close_link(self, seat: Seat, refusal: Refusal) -> None:
        if link := self._links.pop(seat, None):
            closing = asyncio.create_task(link.refuse(refusal))
            self._closings.add(closing)
            closing.add_done_callback(self._closings.discard)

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
        self._set_phase_timer()
        self.on_change()

    def _set_phase_timer(self) -> None:
        if self._phase_timer:
            self._phase_timer.cancel()
        if self._room.in_play:
            self._phase_timer = asyncio.get_running_loop().call_later(
                self._room.phase_left, self._on_phase_timer
            )

    def _on_phase_timer(self) -> None:
        self._advance()
        # A timer may fire a hair early.
        self._set_phase_timer()
