"""What a round shows about how its player searches."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, product, starmap
from typing import NamedTuple

from boggle_tui.coach.habits import ANAGRAMS, ENDINGS, Habit
from boggle_tui.coach.parts import parts_of
from boggle_tui.engine import Tray
from boggle_tui.engine.scoring import score
from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.engine.tray import Path
from boggle_tui.play.review import Review, by_points
from boggle_tui.play.wording import counted

MOST_FINDINGS = 3

_FEWEST_POINTS = 2
_CLUSTER_LETTERS = 3
_SMALLEST_CLUSTER = 3
# With fewer words than this, most of any tray is unused.
_WORDS_TO_JUDGE_BY = 3
_LARGEST_TRAY = 100
_WORDS_NAMED = 5


class Finding(NamedTuple):
    subject: str
    """A few words that follow the points: `in endings`."""
    explanation: str
    words: list[str]
    """Missed words, the best first."""
    spelled: list[str]
    marked: Path
    """The dice that it is about."""
    path: Path
    """The first word's."""

    @property
    def points(self) -> int:
        return score(self.words)

    @property
    def title(self) -> str:
        return f"{counted(self.points, 'point')} {self.subject}"

    def headline(self, width: int) -> str:
        """The title, with as many whole words as a line has room for."""
        ways = product(range(_WORDS_NAMED, 0, -1), (" and {} more", "…"))
        return next((it for it in starmap(self._naming, ways) if len(it) <= width), self.title)

    @property
    def sentence(self) -> str:
        return self._naming(_WORDS_NAMED, " and {} more")

    def _naming(self, count: int, remainder: str) -> str:
        named, others = ", ".join(self.spelled[:count]).upper(), len(self.spelled[count:])
        return f"{self.title}: {named}{remainder.format(others) if others else ''}"


def findings(review: Review) -> list[Finding]:
    """The few that are worth most, the best first, or none."""
    if not review.found or len(review.round.tray.faces) > _LARGEST_TRAY:
        return []
    every = (
        _of_habit(review, ENDINGS),
        _cluster(review),
        _unused_part(review),
        _of_habit(review, ANAGRAMS),
    )
    worthwhile = [one for one in every if one and one.points >= _FEWEST_POINTS]
    return sorted(worthwhile, key=lambda one: -one.points)[:MOST_FINDINGS]


def _of_habit(review: Review, habit: Habit) -> Finding | None:
    sources = habit.left_behind(review)
    if not sources:
        return None
    words, tray, spelled = _best_first(sources), review.round.tray, review.round.spelled
    leads = ", ".join(f"{spelled(sources[word])} → {spelled(word)}" for word in words)
    path, stem = _path(tray, words[0]), sources[words[0]]
    kept = max(at for at in range(len(stem) + 1) if words[0].startswith(stem[:at]))
    ending = _dice_of(tray, path, kept, len(words[0])) if habit is ENDINGS else ()
    return Finding(
        f"in {habit.name}", f"{habit.advice} {leads}", words, review.spelled(words), ending, path
    )


def _cluster(review: Review) -> Finding | None:
    """The letters that most missed points run through, and no found word does."""
    holding = defaultdict(set)
    for word in review.missed:
        for at in range(len(word) - _CLUSTER_LETTERS + 1):
            holding[word[at : at + _CLUSTER_LETTERS]].add(word)
    unentered = [
        run
        for run, words in sorted(holding.items())
        if len(words) >= _SMALLEST_CLUSTER and not any(run in word for word in review.found)
    ]
    if not unentered:
        return None
    run = max(unentered, key=lambda run: score(holding[run]))
    words, tray = _best_first(holding[run]), review.round.tray
    path, start = _path(tray, words[0]), words[0].index(run)
    marked, spelled = _dice_of(tray, path, start, start + len(run)), review.spelled(words)
    explanation = f"None of your words has {run.upper()}, and these do: {', '.join(spelled)}"
    return Finding(f"around {run.upper()}", explanation, words, spelled, marked, path)


def _unused_part(review: Review) -> Finding | None:
    """The richest corner or edge that no found word can have passed through."""
    if len(review.found) < _WORDS_TO_JUDGE_BY:
        return None
    tray = review.round.tray
    unused = {
        place: dice
        for place, dice in parts_of(tray).items()
        if len(dice) > 1
        and not any(_path(tray, word, cell) for cell in dice for word in review.found)
    }
    if not unused:
        return None
    paths = {word: _path(tray, word) for word in review.missed}
    of_each = (_of_part(review, place, dice, paths) for place, dice in unused.items())
    return max(filter(None, of_each), key=lambda finding: finding.points, default=None)


def _of_part(review: Review, place: str, dice: Path, paths: dict[str, Path]) -> Finding | None:
    """A word that only brushes the part is not of it: most of a board's words do that."""
    words = _best_first(
        word for word, path in paths.items() if 0 < len(path) <= 2 * len(set(path) & set(dice))
    )
    if not words:
        return None
    spelled = review.spelled(words)
    explanation = (
        f"You never used the {len(dice)} marked dice. At least half on them: {', '.join(spelled)}"
    )
    return Finding(place, explanation, words, spelled, dice, paths[words[0]])


def _path(tray: Tray, word: str, through: int | None = None) -> Path:
    possible = through is None or tray.faces[through] in word
    return (possible and trace_promptly(tray, word, through=through)) or ()


def _dice_of(tray: Tray, path: Path, start: int, end: int) -> Path:
    """Those of a word's path that spell its letters from `start` to `end`."""
    ends = accumulate(len(tray.faces[cell]) for cell in path)
    return tuple(
        cell
        for cell, last in zip(path, ends, strict=True)
        if start < last and last - len(tray.faces[cell]) < end
    )


def _best_first(words: Iterable[str]) -> list[str]:
    return sorted(words, key=by_points)
