"""This terminal's part in a room: a seat in it, the hosting of it, or both."""

from collections.abc import Callable
from typing import Literal

from boggle_tui.engine import InputError, Tray
from boggle_tui.live.guest import Guest
from boggle_tui.live.guest_turn import GuestTurn
from boggle_tui.live.host import Host
from boggle_tui.live.protocol import Phase
from boggle_tui.play.match import Match
from boggle_tui.play.round import Round
from boggle_tui.session.rooms import HostRoom, JoinRoom
from boggle_tui.session.session import Session

Scene = Literal["lobby", "countdown", "typing", "watching", "results"]
"""What a terminal in a room shows."""


class RoomSession:
    """Opens or joins a room, says what to show, and saves its rounds through the `Session`.

    A host who plays is a guest of their own room, and so sees no more than any other.
    `on_change` is called whenever anything here may have changed, a verdict's arrival included.
    """

    def __init__(self, session: Session, on_change: Callable[[], object] = lambda: None) -> None:
        self.session = session
        self.host: Host | None = None
        self.guest: Guest | None = None
        self.results: Round | None = None
        """The latest round, once it is finished."""
        self._on_change = on_change
        self._detour: tuple[Scene, Scene] | None = None
        """The scene that the room calls for, and the one that the player chose instead."""

    @property
    def phase(self) -> Phase:
        if self.guest and self.guest.ended and self.guest.turn:
            return "results"
        room = self.guest or self.host
        return room.phase if room else "lobby"

    @property
    def scene(self) -> Scene:
        """What this terminal should show: the room's own scene, or one chosen by `step_aside`."""
        due = self._scene_due
        return self._detour[1] if self._detour and self._detour[0] == due else due

    @property
    def stepped_aside(self) -> bool:
        """Whether the player has chosen another scene than the one the room is at."""
        return self.scene != self._scene_due

    @property
    def turn(self) -> GuestTurn | None:
        """This player's turn in the latest round whose tray has come."""
        return self.guest.turn if self.guest else None

    @property
    def connection_notice(self) -> str:
        """A sentence on why this guest is out of touch with the host. Usually it is empty."""
        if self.guest is None or self.guest.connected:
            return ""
        return f"{self.guest.ended.capitalize()}." if self.guest.ended else "Reconnecting…"

    @property
    def seats(self) -> dict[str, bool]:
        """Each player's name, and whether they are connected."""
        if self.host:
            return self.host.seats
        return dict.fromkeys(self.guest.names if self.guest else (), True)

    @property
    def match(self) -> Match:
        """The match before the round that is on or to come. Only a host knows its totals."""
        room = self.host or self.guest
        return room.match.for_next_round() if room else Match({})

    @property
    def time_left(self) -> float:
        """The seconds left of the countdown or of the round, and otherwise 0."""
        room = self.guest or self.host
        return room.time_left if room else 0

    @property
    def tray(self) -> Tray | None:
        """The tray of the latest round, or None while it may not be shown."""
        if self.scene == "countdown":
            return None
        if self.host:
            return self.host.tray
        return self.turn.tray if self.turn else None

    @property
    def guest_names(self) -> list[str]:
        """Names of the other people who are connected to the room that this terminal hosts."""
        seats = self.host.seats.items() if self.host else ()
        own_name = self.guest.name if self.guest else None
        return [name for name, connected in seats if connected and name != own_name]

    async def open(self, how: HostRoom | JoinRoom) -> None:
        """Host or join the room. Raises `InputError` if that fails."""
        if isinstance(how, JoinRoom):
            await self._join(how.address, "Guest")
            return
        settings = self.session.settings
        self.host = Host(
            settings.language,
            settings.goal,
            bind=how.bind,
            port=how.port,
            public_url=how.public_url,
            on_change=self._changed,
        )
        await self.host.start()
        self.session.start_hosting()
        if not how.watch:
            await self._join(self.host.loopback_address, "Host")

    async def close(self) -> None:
        """Leave or close the room. Whatever was played of a round goes into the history."""
        self._on_change = lambda: None
        if self.host:
            await self.host.close()
        if self.guest:
            await self.guest.close()
            unfinished = None if self.results else self.guest.results()
            if unfinished and unfinished.me.guesses:
                self.session.add_to_history(unfinished)

    def start_round(self) -> None:
        """As the host, deal a round and start its countdown. Raises `InputError` if it can't."""
        if self.host and self.host.phase in ("lobby", "results"):
            if not any(self.seats.values()):
                raise InputError("Nobody has joined yet.")
            self.host.start_round(self.session.deal().round)

    def step_aside(self, scene: Scene | None) -> None:
        """Show that scene until the room moves on. None goes back to the room's own scene."""
        self._detour = (self._scene_due, scene) if scene else None
        self._on_change()

    @property
    def _scene_due(self) -> Scene:
        if self.phase in ("playing", "grace"):
            return "typing" if self.guest else "watching"
        if self.phase == "results":
            return "results" if self.results and self.results.players else "lobby"
        return "countdown" if self.phase == "countdown" and not self.connection_notice else "lobby"

    async def _join(self, address: str, default_name: str) -> None:
        settings, history = self.session.settings, self.session.history
        # The first reading goes through the whole history, and a room's clock would not wait.
        history.words_ever_found(settings.language)
        guest = Guest(on_change=self._changed, collection=history.words_ever_found)
        await guest.join(address, settings.name or default_name)
        self.guest = guest
        self._changed()

    def _changed(self) -> None:
        if self._detour and self._detour[0] != self._scene_due:
            self._detour = None
        if self.phase in ("playing", "grace"):
            self.results = None
        elif self.phase == "results" and not (self.guest and self.guest.ended and self.results):
            self._take_results()
        self._on_change()

    def _take_results(self) -> None:
        earlier, room = self.results, self.guest or self.host
        self.results = room.results() if room else None
        if self.guest and self.results and self.results is not earlier and self.results.me.guesses:
            self.session.add_to_history(self.results)
