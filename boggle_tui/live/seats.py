"""Who has a place in a room, under which name, and who was put out of it."""

import re
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from boggle_tui.engine.errors import InputError
from boggle_tui.live.colours import NO_COLOUR, free_colour, rival_colour
from boggle_tui.live.limits import Limits, RateLimit
from boggle_tui.live.names import is_unfit, plain_name
from boggle_tui.live.protocol import REVISION, NameProblem
from boggle_tui.play.clock import Now
from boggle_tui.play.players import SOLO_NAME, Player, Skill, free_name, tidy_name
from boggle_tui.text.translation import _

_TOKEN = re.compile("[0-9a-f]{32}")


@dataclass(eq=False)
class Seat:
    """A guest's place in a room, which outlasts a dropped connection."""

    name: str
    token: str = field(repr=False)
    rate_limit: RateLimit
    plain_name: str = ""
    """The name as guests of revision 1 get it. It stays the same from one round's start on."""
    name_problem: NameProblem = ""
    """Why the guest does not have the name that they last asked for."""
    connected: bool = False
    left: bool = False
    """Whether the guest gave the seat up. It is kept for the sake of its words and total."""
    terminal: bool = False
    """Whether the guest is in a terminal, and not in a browser."""
    revision: int = REVISION
    acknowledged: int = 0
    """The number of the last guess that was judged."""
    player: Player | None = None
    """The seat's player in the latest round, or None if it took no part."""
    late: bool = True
    """Whether the seat was taken only after the latest round's dice were shown."""
    done: bool = False
    """Whether the guest has finished the round that is on."""
    colour: str = ""
    skill: Skill = "regular"
    """The guest's level in the next round of friendly scoring."""
    may_start: bool = False
    """Whether the host has handed this guest the Start button."""

    @property
    def is_old_terminal(self) -> bool:
        """Whether it is a terminal of revision 1, which works out classic scores for itself."""
        return self.terminal and self.revision <= 1


class Removal(NamedTuple):
    """A seat that the host removed, with what it takes to put it back."""

    seat: Seat
    before: int | None
    """Its total before the latest round, if it had one."""
    points: int | None
    """Its points in the latest round, if it played."""


class Seats:
    """A room's seats in the order of joining. No two have the same name, whatever its case."""

    def __init__(self, limits: Limits, now: Now) -> None:
        self.removals: list[Removal] = []
        self.rival_names: list[str] = []
        self._by_token: dict[str, Seat] = {}
        self._limits = limits
        self._now = now

    def __iter__(self) -> Iterator[Seat]:
        # It is a copy, as a loop over the seats may discard some.
        return iter(list(self._by_token.values()))

    def with_token(self, token: str) -> Seat | None:
        return self._by_token.get(token)

    def named(self, name: str) -> Seat | None:
        return next((seat for seat in self if seat.name.casefold() == name.casefold()), None)

    def colour_of(self, name: str) -> str:
        """The colour of the named guest or rival."""
        if name in self.rival_names:
            return rival_colour(self.rival_names.index(name))
        seat = self.named(name)
        return seat.colour if seat else NO_COLOUR

    def is_banned(self, token: str) -> bool:
        return any(removal.seat.token == token for removal in self.removals)

    def new_seat(self, name: str, token: str) -> Seat:
        """A seat that is not in the room yet. A malformed token is replaced by a random one."""
        return Seat(name, _valid_token(token), self.new_rate_limit())

    def new_rate_limit(self) -> RateLimit:
        return RateLimit(self._limits.guesses_a_second, self._limits.burst, self._now)

    def add(self, seat: Seat) -> None:
        """Put the seat in the room, with a number after its name if that is taken."""
        seat.name = self.free_name(seat.name)
        taken = [SOLO_NAME, *self.rival_names, *(other.plain_name for other in self)]
        seat.plain_name = free_name(seat.plain_name or plain_name(seat.name), taken)
        seat.colour = seat.colour or free_colour(other.colour for other in self)
        self._by_token[seat.token] = seat

    def discard(self, seat: Seat) -> None:
        self._by_token.pop(seat.token, None)

    def hand_over(self, seat: Seat, token: str) -> None:
        """Give a seat that was left to a new guest, with that guest's token."""
        self.discard(seat)
        seat.token, seat.acknowledged = _valid_token(token), 0
        self._by_token[seat.token] = seat

    def free_name(self, wanted: str) -> str:
        """The wanted name, with a number after it if it is taken."""
        return free_name(wanted, self._names(self))

    def problem_with(self, name: str, language_code: str, own: Seat | None = None) -> NameProblem:
        """Why a guest can't have that tidied name, or "" if they can."""
        if is_unfit(name, language_code):
            return "unfit"
        return "taken" if self._is_taken(name, own) else ""

    def checked_name(self, text: str, own: Seat | None) -> str:
        """The name that the host typed for a seat. Raises `InputError` if it is empty or taken."""
        if not (name := tidy_name(text)):
            raise InputError(_("the name is empty"))
        if self._is_taken(name, own):
            raise InputError(_("the name {name} is taken", name=name))
        return name

    def renew_plain_names(self) -> None:
        """Bring each `plain_name` up to date. A name that is plain already keeps its form."""
        taken = [SOLO_NAME, *self.rival_names]
        for seat in sorted(self, key=lambda seat: seat.name != plain_name(seat.name)):
            seat.plain_name = free_name(plain_name(seat.name), taken)
            taken.append(seat.plain_name)

    def _is_taken(self, name: str, own: Seat | None) -> bool:
        return free_name(name, self._names(seat for seat in self if seat is not own)) != name

    def _names(self, seats: Iterable[Seat]) -> list[str]:
        return [SOLO_NAME, *self.rival_names, *(seat.name for seat in seats)]


def _valid_token(token: str) -> str:
    """That token if it is well formed, and otherwise a random one."""
    return token if _TOKEN.fullmatch(token) else secrets.token_hex(16)
