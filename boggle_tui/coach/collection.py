"""Every word that a player has found, and how far that goes through the frequent ones."""

from collections.abc import Sequence
from typing import NamedTuple

from boggle_tui.play.wording import counted

MILESTONES = (100, 500, 2000)


class Collection(NamedTuple):
    words: frozenset[str]
    frequent: Sequence[str]
    """The words that turn up most, the most frequent first."""

    @property
    def progress(self) -> dict[int, int]:
        """For each milestone, how many of that many most frequent words have been found."""
        tops = (self.frequent[:count] for count in MILESTONES)
        return {len(top): len(self.words.intersection(top)) for top in tops if top}

    def still_to_find(self, count: int) -> list[str]:
        return [word for word in self.frequent if word not in self.words][:count]

    def __str__(self) -> str:
        # The first milestone that is not nearly reached is the one to work on.
        tops = [(found, top) for top, found in self.progress.items()]
        ahead = [pair for pair in tops if pair[0] < 0.9 * pair[1]] or tops[-1:]
        parts = [f"{found:,} of the top {top:,}" for found, top in ahead[:1]]
        return "; ".join([counted(len(self.words), "word"), *parts])
