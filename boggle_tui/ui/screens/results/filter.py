"""Which of a round's words the results show, and in what order."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.play.kinship import families
from boggle_tui.play.marks import Mark
from boggle_tui.play.review import by_points
from boggle_tui.play.round import Round
from boggle_tui.ui.widgets.chips import marked_chip
from boggle_tui.ui.widgets.word_panel import Chip

MarksOf = Callable[[str], Collection[Mark]]


@dataclass(frozen=True)
class ResultsFilter:
    """The viewer's choice of which words to see, and in what order."""

    everyone: bool = False
    """Whether to show every player's words, in place of one player's three panels."""
    rare: bool = False
    """Whether the missed words are the rare ones, in place of the common ones."""
    all_missed: bool = False
    """Whether a Beginner sees every missed word, and not just a few easy ones."""
    alphabetical: bool = False
    by_family: bool = False
    die: int | None = None
    """The cell of a die that a word must be able to use, or None to show every word."""

    def arranged(self, words: Iterable[str], round: Round) -> list[str]:
        """The words that can use the filter's `die`, or all if it has none, sorted.

        The best are first, unless the filter is `alphabetical`.
        """
        if self.die is not None:
            words = [it for it in words if trace_promptly(round.tray, it, through=self.die)]
        return sorted(words) if self.alphabetical else sorted(words, key=by_points)

    def chips(
        self, words: Iterable[str], round: Round, marks: MarksOf = lambda _: ()
    ) -> list[Chip]:
        """The words that pass the filter, in its order, as a panel's items with their `marks`."""
        return [marked_chip(it, round.spelled(it), marks(it)) for it in self.arranged(words, round)]

    def missed_chips(self, words: Iterable[str], round: Round, marks: MarksOf) -> list[Chip]:
        """The missed words that pass the filter, as a panel's items with their `marks`.

        With `by_family`, words that share a base word have a line together, and lone words come
        last.
        """
        if not self.by_family:
            return self.chips(words, round, marks)
        every = families(self.arranged(words, round), round.language)
        lines = [family for family in every if len(family) > 1]
        lines.append([family[0] for family in every if len(family) == 1])
        chips = []
        for line in lines:
            for word in line:
                chip = marked_chip(word, round.spelled(word), marks(word))
                chips.append(chip._replace(starts_line=word == line[0]))
        return chips
