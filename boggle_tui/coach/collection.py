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
        """For each of the `MILESTONES`, how many of that many most frequent words were found.

        So `{100: 62}` means 62 of the top 100. A milestone is cut down to the length of `frequent`.
        """
        tops = (self.frequent[:count] for count in MILESTONES)
        return {len(top): len(self.words.intersection(top)) for top in tops if top}

    def still_to_find(self, count: int) -> list[str]:
        """The `count` most frequent words that the player has never found."""
        return [word for word in self.frequent if word not in self.words][:count]

    @property
    def milestone(self) -> int | None:
        """The number of most frequent words to aim at next, such as 500 for the top 500.

        It is the first milestone with under 90% of its words found, or else the last. It is None if
        `frequent` is empty.
        """
        progress = self.progress
        ahead = (top for top, found in progress.items() if found < 0.9 * top)
        return next(ahead, max(progress, default=None))
