"""Every word that a player has found, and how far that goes through the frequent ones."""

from collections.abc import Sequence
from typing import NamedTuple

MILESTONES = (100, 500, 2000)


class Collection(NamedTuple):
    """All the words that a player has ever found in one language."""

    words: frozenset[str]
    frequent: Sequence[str]
    """The words that turn up most, the most frequent first."""

    @property
    def progress(self) -> dict[int, int]:
        """For each milestone, how many of that many most frequent words have been found."""
        tops = (self.frequent[:count] for count in MILESTONES)
        return {len(top): len(self.words.intersection(top)) for top in tops if top}

    def still_to_find(self, count: int) -> list[str]:
        """The `count` most frequent words that the player has never found."""
        return [word for word in self.frequent if word not in self.words][:count]

    @property
    def milestone(self) -> int | None:
        """The first milestone that is not nearly reached, or else the last. None with no words."""
        progress = self.progress
        ahead = (top for top, found in progress.items() if found < 0.9 * top)
        return next(ahead, max(progress, default=None))
