"""Which of a round's words the results show, and in what order."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.play.kinship import families
from boggle_tui.play.review import by_points
from boggle_tui.play.round import Round
from boggle_tui.ui.widgets.chips import marked_chip
from boggle_tui.ui.widgets.word_panel import Chip

Marks = Callable[[str], Collection[str]]


@dataclass
class ResultsFilter:
    round: Round
    everyone: bool = False
    """Every player's words, in place of one player's three panels."""
    disputing: bool = False
    """Whether words that a referee could allow are shown among each player's."""
    chosen: str = ""
    """In a large room, the name of the player whose words are shown."""
    rare: bool = False
    alphabetical: bool = False
    by_family: bool = False
    die: int | None = None

    def arranged(self, words: Iterable[str]) -> list[str]:
        if self.die is not None:
            words = [it for it in words if trace_promptly(self.round.tray, it, through=self.die)]
        return sorted(words) if self.alphabetical else sorted(words, key=by_points)

    def chips(self, words: Iterable[str], marks: Marks) -> list[Chip]:
        return [
            marked_chip(word, self.round.spelled(word), marks(word))
            for word in self.arranged(words)
        ]

    def missed_chips(self, words: Iterable[str], marks: Marks) -> list[Chip]:
        """By family, each has a line of its own, and the words with none follow."""
        if not self.by_family:
            return self.chips(words, marks)
        every = families(self.arranged(words), self.round.language)
        lone = [word for word, *kin in every if not kin]
        return [
            marked_chip(word, self.round.spelled(word), marks(word))._replace(
                starts_line=word == group[0]
            )
            for group in [*(family for family in every if len(family) > 1), lone]
            for word in group
        ]
