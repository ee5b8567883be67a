"""What a round shows about how its player searches."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from boggle_tui.coach.habits import ANAGRAMS, ENDINGS, Habit
from boggle_tui.coach.parts import Part, parts_of
from boggle_tui.engine import Tray
from boggle_tui.engine.scoring import score
from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.engine.tray import Path
from boggle_tui.play.review import Review, by_points

MOST_FINDINGS = 3

_FEWEST_POINTS = 2
_CLUSTER_LETTERS = 3
_SMALLEST_CLUSTER = 3
# With fewer words than this, most of any tray is unused.
_WORDS_TO_JUDGE_BY = 3
_LARGEST_TRAY = 100


class Cluster(NamedTuple):
    """A run of letters that several missed words have, and no found word has."""

    letters: str


class Finding(NamedTuple):
    """Missed words that have something in common, which the player can learn from."""

    topic: Habit | Cluster | Part
    """What they have in common."""
    words: list[str]
    """The missed words, the best first."""
    marked: Path
    """The dice that the finding is about."""
    path: Path
    """The path of the first word."""

    @property
    def points(self) -> int:
        return score(self.words)


def findings(review: Review) -> list[Finding]:
    """Up to three findings about the player's missed words, the one worth most points first.

    The list is empty if the player found no word, or if the tray has over 100 dice.
    """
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
    """The finding about the missed words that the habit would have found, or None."""
    sources = habit.left_behind(review)
    if not sources:
        return None
    words, tray = _best_first(sources), review.round.tray
    best = words[0]
    path, stem = _path(tray, best), sources[best]
    # An ending may change the stem's last letters, as in WOLF and WOLVES.
    unchanged = max(at for at in range(len(stem) + 1) if best.startswith(stem[:at]))
    ending = _dice_of(tray, path, unchanged, len(best)) if habit is ENDINGS else ()
    return Finding(habit, words, ending, path)


def _cluster(review: Review) -> Finding | None:
    """The finding about a run of three letters that is in missed words and in no found word.

    Of the runs that three or more missed words have, it takes the one worth most points. It is None
    if there is no such run.
    """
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
    return Finding(Cluster(run), words, _dice_of(tray, path, start, start + len(run)), path)


def _unused_part(review: Review) -> Finding | None:
    """The finding about the corner or edge, unused by any found word, with most missed points.

    It is None if there is no such part, or if fewer than three words were found.
    """
    if len(review.found) < _WORDS_TO_JUDGE_BY:
        return None
    tray = review.round.tray
    unused = {
        part: dice
        for part, dice in parts_of(tray).items()
        if len(dice) > 1
        and not any(_path(tray, word, cell) for cell in dice for word in review.found)
    }
    if not unused:
        return None
    paths = {word: _path(tray, word) for word in review.missed}
    of_each = (_of_part(review, part, dice, paths) for part, dice in unused.items())
    return max(filter(None, of_each), key=lambda finding: finding.points, default=None)


def _of_part(review: Review, part: Part, dice: Path, paths: dict[str, Path]) -> Finding | None:
    """The finding about the missed words that lie at least half on `dice`, or None if none does.

    `dice` are the cells of the part, and `paths` has each missed word's path.
    """

    def lies_there(path: Path) -> bool:
        return bool(path) and len(set(path) & set(dice)) >= len(path) / 2

    words = _best_first(word for word, path in paths.items() if lies_there(path))
    return Finding(part, words, dice, paths[words[0]]) if words else None


def _path(tray: Tray, word: str, through: int | None = None) -> Path:
    """The word's path, by way of the cell `through` if one is given, or () if it has none."""
    if through is not None and tray.faces[through] not in word:
        return ()
    return trace_promptly(tray, word, through=through) or ()


def _dice_of(tray: Tray, path: Path, start: int, end: int) -> Path:
    """The cells of a word's path that spell its letters from `start` up to `end`."""
    ends = accumulate(len(tray.faces[cell]) for cell in path)
    return tuple(
        cell
        for cell, last in zip(path, ends, strict=True)
        if start < last and last - len(tray.faces[cell]) < end
    )


def _best_first(words: Iterable[str]) -> list[str]:
    return sorted(words, key=by_points)
