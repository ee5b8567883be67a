"""This terminal's part in a live room: a seat in it, the hosting of it, or both."""

from collections.abc import Callable
from typing import Literal

from boggle_tui.engine import InputError, Tray
from boggle_tui.live.guest import Guest
from boggle_tui.live.host import Host
from boggle_tui.live.protocol import Phase
from boggle_tui.play.match import Match
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Reply
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import ORDINARY, Request
from boggle_tui.session.rooms import HostRoom, JoinRoom

Scene = Literal["lobby", "countdown", "typing", "watching", "results"]


class RoomSession:
    """A host who plays is a guest of their own room, and so sees no more than any other."""

    def __init__(self, dealer: Dealer, first: Request) -> None:
        self.dealer = dealer
        self.host: Host | None = None
        self.guest: Guest | None = None
        self.on_change: Callable[[], None] = lambda: None
        self.on_verdicts: Callable[[list[Reply]], None] = lambda replies: None
        self.on_error: Callable[[InputError], None] = lambda error: None
        self.results: Round | None = None
        """The latest, once they are out."""
        self._next_request = first
        self._aside: tuple[Scene, Scene] | None = None

    @property
    def phase(self) -> Phase:
        if self.guest and self.guest.ended and self.guest.turn:
            return "results"
        room = self.guest or self.host
        return room.phase if room else "lobby"

    @property
    def scene(self) -> Scene:
        due = self._scene_due
        return self._aside[1] if self._aside and self._aside[0] == due else due

    @property
    def stepped_aside(self) -> bool:
        return self.scene != self._scene_due

    @property
    def trouble(self) -> str:
        if self.guest is None or self.guest.connected:
            return ""
        return f"{self.guest.ended.capitalize()}." if self.guest.ended else "Reconnecting…"

    @property
    def seats(self) -> dict[str, bool]:
        """Each name, and whether it is connected."""
        if self.host:
            return self.host.seats
        return dict.fromkeys(self.guest.names if self.guest else (), True)

    @property
    def match(self) -> Match:
        """Before the round that is on or to come. Only a host knows its totals."""
        room = self.host or self.guest
        return room.match.to_carry_on() if room else Match({})

    @property
    def time_left(self) -> float:
        room = self.guest or self.host
        return room.time_left if room else 0

    @property
    def tray(self) -> Tray | None:
        if self.scene == "countdown":
            return None
        if self.host:
            return self.host.tray
        return self.guest.turn.tray if self.guest and self.guest.turn else None

    @property
    def title(self) -> str:
        return " · ".join(filter(None, ["Game night", self.match.next_round]))

    @property
    def others(self) -> list[str]:
        """The guests that a host would turn out by leaving."""
        seats = self.host.seats.items() if self.host else ()
        return [
            name for name, there in seats if there and not (self.guest and name == self.guest.name)
        ]

    async def open(self, how: HostRoom | JoinRoom) -> None:
        """Raises `InputError` if the room can't be opened or joined."""
        if isinstance(how, JoinRoom):
            await self._join(how.address, "Guest")
            return
        setup = self.dealer.setup
        self.host = Host(
            setup.language,
            setup.goal,
            bind=how.bind,
            port=how.port,
            public_url=how.public_url,
            on_change=self._changed,
        )
        await self.host.start()
        setup.go_live()
        if not how.watch:
            await self._join(self.host.loopback_address, "Host")

    async def close(self) -> None:
        """Whatever was played of a round goes into the history."""
        self.on_change = lambda: None
        if self.host:
            await self.host.close()
        if self.guest:
            await self.guest.close()
            unfinished = None if self.results else self.guest.results()
            if unfinished and unfinished.me.guesses:
                self.dealer.file(unfinished)

    def start_round(self) -> None:
        if self.host and self.host.phase in ("lobby", "results"):
            try:
                self.host.start_round(self._deal())
            except InputError as error:
                self.on_error(error)

    def step_aside(self, scene: Scene | None) -> None:
        """To the lobby, or to watching from typing, until the room moves on."""
        self._aside = (self._scene_due, scene) if scene else None
        self.on_change()

    @property
    def _scene_due(self) -> Scene:
        if self.phase in ("playing", "grace"):
            return "typing" if self.guest else "watching"
        if self.phase == "results":
            return "results" if self.results and self.results.players else "lobby"
        return "countdown" if self.phase == "countdown" and not self.trouble else "lobby"

    def _deal(self) -> Round:
        if not any(self.seats.values()):
            raise InputError("Nobody has joined yet.")
        request, self._next_request = self._next_request, ORDINARY
        return self.dealer.deal(request).round

    async def _join(self, address: str, nameless: str) -> None:
        setup, logbook = self.dealer.setup, self.dealer.logbook
        # The first reading goes through the whole history, and a room's clock would not wait.
        logbook.words_ever_found(setup.language)
        guest = Guest(
            on_change=self._changed,
            on_verdicts=lambda it: self.on_verdicts(it),
            collection=logbook.words_ever_found,
        )
        await guest.join(address, setup.name or nameless)
        self.guest = guest
        self._changed()

    def _changed(self) -> None:
        if self._aside and self._aside[0] != self._scene_due:
            self._aside = None
        if self.phase in ("playing", "grace"):
            self.results = None
        elif self.phase == "results" and not (self.guest and self.guest.ended and self.results):
            self._take_results()
        self.on_change()

    def _take_results(self) -> None:
        earlier, room = self.results, self.guest or self.host
        self.results = room.results() if room else None
        if self.guest and self.results and self.results is not earlier and self.results.me.guesses:
            self.dealer.file(self.results)
