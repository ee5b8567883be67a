"""Whoever has a list of words in a round."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Literal

from boggle_tui.engine.errors import InputError, printable
from boggle_tui.engine.scoring import score
from boggle_tui.play.verdicts import Verdict

YOU = "You"
CHALLENGER = "Challenger"

_MOST_PLAYERS = 6
LONGEST_NAME = 20


@dataclass
class Player:
    name: str = YOU
    kind: Literal["person", "rival", "challenger", "guest"] = "person"
    """A person types at this keyboard, and a guest elsewhere in a live room."""
    guesses: dict[str, Verdict] = field(default_factory=dict)
    """Each word once, in the order entered."""
    hints: dict[str, int] = field(default_factory=dict)
    """For each hinted word, the steps taken."""
    times: list[float] = field(default_factory=list)
    """The second at which a rival enters each of its words."""

    @property
    def found(self) -> list[str]:
        return [word for word, verdict in self.guesses.items() if verdict is Verdict.FOUND]

    @property
    def incorrect(self) -> list[str]:
        return [word for word, verdict in self.guesses.items() if verdict is not Verdict.FOUND]

    @property
    def unaided(self) -> set[str]:
        """The words found without a hint."""
        return set(self.found).difference(self.hints)

    @property
    def score(self) -> int:
        return score(self.found)

    def words_by(self, second: float) -> int:
        return bisect_right(self.times, second) if self.kind == "rival" else len(self.found)


def read_names(text: str) -> tuple[str, ...]:
    """Of friends who pass the keyboard, from a list with commas."""
    names = tuple(name.strip() for name in text.split(","))
    if not all(names):
        raise InputError("a name is empty")
    if not 2 <= len(names) <= _MOST_PLAYERS:
        raise InputError(f"give two to six names with commas, not {len(names)}")
    if len({name.casefold() for name in names}) < len(names):
        raise InputError("two players have the same name")
    return tuple(map(read_name, names))


def read_name(text: str) -> str:
    """As its owner typed it, who can shorten it better than we can."""
    if len(text.strip()) > LONGEST_NAME:
        raise InputError(f"a name has {LONGEST_NAME} characters at most")
    return printable(text.strip())


def tidy_name(text: str) -> str:
    """Whatever came from elsewhere, made fit to show."""
    return printable(" ".join(text.split()))[:LONGEST_NAME].strip()


def with_verb(name: str, verb: str) -> str:
    """`You win`, but `Ann wins`."""
    return f"{name} {verb}" if name == YOU else f"{name} {verb}s"


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """With a number after it, where another player has it in any case."""
    folded = {name.casefold() for name in taken}
    numbered = (f"{wanted[: LONGEST_NAME - 1 - len(str(n))]} {n}" for n in count(2))
    return next(name for name in chain([wanted], numbered) if name.casefold() not in folded)
