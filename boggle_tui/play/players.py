"""Whoever has a list of words in a round."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Literal, get_args

from boggle_tui.engine.scoring import score
from boggle_tui.play.safe_text import JOINERS, safe_part
from boggle_tui.play.verdicts import Verdict

# Players who gave no name are stored and exported under these.
SOLO_NAME = "You"
CHALLENGER_NAME = "Challenger"

LONGEST_NAME = 20

PlayerKind = Literal["person", "rival", "challenger", "guest"]
"""A person types at this keyboard, and a guest elsewhere in a room. A rival is the computer."""

Skill = Literal["beginner", "regular", "expert"]
"""The level at which somebody plays under friendly scoring."""
SKILLS: tuple[Skill, ...] = get_args(Skill)


@dataclass
class Player:
    """One player's part in one round."""

    name: str = SOLO_NAME
    kind: PlayerKind = "person"
    guesses: dict[str, Verdict] = field(default_factory=dict)
    """Each word that was entered, once and in order, with its verdict."""
    hints: dict[str, int] = field(default_factory=dict)
    """For each hinted word, how many hints were taken."""
    times: list[float] = field(default_factory=list)
    """The second at which a rival enters each of its words."""
    level: str = ""
    """A rival's strength, as a key of `rivals.LEVELS`."""
    typed: dict[str, str] = field(default_factory=dict)
    """In a room, this player's guesses that had accents, each with the way it was typed."""
    awarded: int | None = None
    """The points that another computer's room gave the player, or None to work them out here."""
    skill: Skill = "regular"

    @property
    def found(self) -> list[str]:
        return [word for word, verdict in self.guesses.items() if verdict is Verdict.FOUND]

    @property
    def incorrect(self) -> list[str]:
        return [word for word, verdict in self.guesses.items() if verdict is not Verdict.FOUND]

    @property
    def too_short(self) -> list[str]:
        return [word for word, verdict in self.guesses.items() if verdict is Verdict.TOO_SHORT]

    @property
    def unaided(self) -> set[str]:
        """The words that were found without a hint."""
        return set(self.found).difference(self.hints)

    @property
    def score(self) -> int:
        """The points of all the words found, before any are struck out as shared."""
        return score(self.found)

    def words_by(self, second: float) -> int:
        """How many words a rival has found by that second of the round.

        For any other player it is all their words so far, whatever the second.
        """
        return bisect_right(self.times, second) if self.kind == "rival" else len(self.found)


def tidy_name(text: str) -> str:
    """A name from a code or a room, without unsafe characters and cut to the longest allowed."""
    name = " ".join(filter(None, map(safe_part, text.split())))
    return name[:LONGEST_NAME].strip(f" {JOINERS}")


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """The wanted name, with a number after it if it is taken. Case makes no difference."""
    folded = {name.casefold() for name in taken}
    numbered = (f"{wanted[: LONGEST_NAME - 1 - len(str(n))]} {n}" for n in count(2))
    return next(name for name in chain([wanted], numbered) if name.casefold() not in folded)
