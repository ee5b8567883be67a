"""How a room stands, in the same terms for its host and for a guest."""

from boggle_tui.live.colours import NO_COLOUR
from boggle_tui.live.guest import Guest
from boggle_tui.live.guest_turn import GuestTurn
from boggle_tui.live.host import Host
from boggle_tui.live.protocol import Phase, RoomFacts, Ruling
from boggle_tui.live.team import TeamView, team_view
from boggle_tui.live.views import ruling
from boggle_tui.play.match import Match
from boggle_tui.session.rooms import Lesson


class RoomStatus:
    """Reads a room's state from this terminal's `Host` or its `Guest`. It changes nothing.

    A host who plays has both, and a terminal that has yet to open a room has neither.
    """

    def __init__(self) -> None:
        self.host: Host | None = None
        self.guest: Guest | None = None

    @property
    def phase(self) -> Phase:
        """The room's phase. A guest for whom the room has ended is at their last results."""
        if self.guest and self.guest.ended and self.guest.turn:
            return "results"
        # A host who plays may have missed the round, and still referees it.
        if self.host and self.host.phase == "results":
            return "results"
        room = self.guest or self.host
        return room.phase if room else "lobby"

    @property
    def turn(self) -> GuestTurn | None:
        """This player's turn in the latest round whose tray has come."""
        return self.guest.turn if self.guest else None

    @property
    def paused(self) -> bool:
        if self.host:
            return self.host.room.paused
        return bool(self._facts and self._facts.paused)

    @property
    def scoring_name(self) -> str:
        """The name of the next round's rule. It is empty if the host does not say."""
        if self.host:
            return self.host.room.scoring.name
        return self._facts.scoring if self._facts else ""

    @property
    def revealing(self) -> bool:
        """Whether the host's screen is revealing the results, which no guest has yet."""
        if self.host:
            return self.host.room.revealing
        guest = self.guest
        return bool(guest and guest.connected and guest.facts and guest.facts.revealing)

    @property
    def together(self) -> TeamView | None:
        """How the team stands in the latest round, if the room played that one together."""
        if self.host is None:
            return self.turn.team if self.turn else None
        round, finds = self.host.room.round, self.host.room.team_finds
        return team_view(round, finds) if round and round.players and finds is not None else None

    @property
    def has_clock(self) -> bool:
        """Whether the round that is on, or at the host the next one, has a clock."""
        if self.host is None:
            return not self._facts or self._facts.has_clock
        room = self.host.room
        if room.round and room.in_play:
            return room.round.rules.seconds is not None
        return room.chosen_scoring.ranks or room.wants_clock

    @property
    def elapsed(self) -> float:
        """The seconds for which the latest round has been played."""
        if self.host and self.host.room.round:
            return self.host.room.round.clock.elapsed
        return self.turn.elapsed if self.turn else 0

    @property
    def may_start(self) -> bool:
        """Whether this terminal can start a round now: as the host, or as one handed Start."""
        facts = self.guest.facts if self.guest and self.guest.connected else None
        handed = bool(facts and facts.may_start and not facts.revealing)
        return self.phase in ("lobby", "results") and (self.host is not None or handed)

    @property
    def lesson(self) -> Lesson | None:
        """At the host, what a teacher asks of the boards."""
        return self.host.hosting.lesson if self.host else None

    def colour_of(self, name: str) -> str:
        """The player's colour, such as `#5cb8ff`. A guest knows only their own."""
        if self.host:
            return self.host.room.seats.colour_of(name)
        guest = self.guest
        return guest.facts.colour if guest and guest.facts and guest.name == name else NO_COLOUR

    @property
    def ruling(self) -> Ruling | None:
        """The word that the host last allowed or struck in these results."""
        if self.host:
            return ruling(self.host.room)
        return self._facts.ruling if self._facts else None

    @property
    def seats(self) -> dict[str, bool]:
        """Each player's name, and whether they are connected."""
        if self.host:
            return self.host.seats
        return dict.fromkeys(self.guest.names if self.guest else (), True)

    @property
    def match(self) -> Match:
        """The match before the round that is on or to come. Only a host knows its totals."""
        if self.host:
            return self.host.room.next_match
        return self.guest.match.for_next_round() if self.guest else Match({})

    @property
    def time_left(self) -> float:
        """The seconds left of the countdown or of the round, and otherwise 0. See `has_clock`."""
        room = self.guest or self.host
        return room.time_left if room else 0

    @property
    def guest_names(self) -> list[str]:
        """Names of the other people who are connected to the room that this terminal hosts."""
        seats = self.host.seats.items() if self.host else ()
        own_name = self.guest.name if self.guest else None
        return [name for name, connected in seats if connected and name != own_name]

    @property
    def _facts(self) -> RoomFacts | None:
        """What the host has told this terminal's seat. A host of revision 1 tells none of it."""
        return self.guest.facts if self.guest else None
