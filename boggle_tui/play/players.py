"""Whoever has a list of words in a round."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal

from boggle_tui.engine.scoring import score
from boggle_tui.play.verdicts import Verdict

YOU = "You"
CHALLENGER = "Challenger"


@dataclass
class Player:
    name: str = YOU
    kind: Literal["person", "rival", "challenger"] = "person"
    """A person types at this keyboard. The others' lists are whole from the start."""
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
