"""One word's path over the tray, or what stands in its way.

Only `trace` folds case and accents. The game has done so by its dice before it calls the rest.
"""

from bisect import bisect_left
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import islice

from boggle_tui.engine.spelling import A_TO_Z
from boggle_tui.engine.tracing.cells import EVERY_CELL
from boggle_tui.engine.tracing.pathfinder import Pathfinder, UndecidedError, viable_cells
from boggle_tui.engine.tray import Path, Tray

# A player who is typing is better served by a prompt answer than by the last word on a puzzle.
_ATTEMPTS_WHILE_TYPING = 4
# Far beyond any board of real dice. A tray that repeats one letter has too many to list.
_MOST_PATHS = 500


class Obstacle(Enum):
    """The reason why a word has no path on a tray."""

    MISSING_LETTER = auto()
    NOT_ADJACENT = auto()
    DIE_REUSED = auto()


def trace(tray: Tray, word: str, *, through: int | None = None) -> Path | None:
    """The cells that spell the word, whatever its case, or None if no path does.

    With `through`, the path must use that cell. Of several paths it gives the first in reading
    order, unless the tray is very repetitive. On such a tray it may give up, and raise
    `UndecidedError`, a kind of `InputError`.
    """
    return _pathfinder(tray).find(A_TO_Z.with_faces(tray.faces).fold(word), through)


def trace_promptly(tray: Tray, word: str, *, through: int | None = None) -> Path | None:
    """The cells that spell the word, or None if there are none or the search would be slow.

    The word must be in lower case and in the dice's letters. With `through`, the path must use that
    cell.
    """
    try:
        return _pathfinder(tray).find(word, through, attempts=_ATTEMPTS_WHILE_TYPING)
    except UndecidedError:
        return None


def trace_typed(tray: Tray, text: str) -> Path:
    """The path of the longest start of the text that has one, or () if no start has.

    The last die may be half typed, as `q` is for Qu.
    """
    pairs = [face for face in _pathfinder(tray).layout.showing if len(face) > 1]

    @cache
    def path_of(length: int) -> Path:
        start = text[:length]
        endings = ["", *(face[1:] for face in pairs if start.endswith(face[0]))]
        paths = (trace_promptly(tray, start + ending) for ending in endings)
        return next(filter(None, paths), ())

    if path := path_of(len(text)):
        return path
    # The starts that have a path all come before those that have none, so bisection counts them.
    longest = bisect_left(range(1, len(text)), True, key=lambda length: not path_of(length))
    return path_of(longest)


@lru_cache(maxsize=4096)
def every_path(tray: Tray, word: str) -> list[Path]:
    """The paths that spell the word. The search keeps 500 at most at each step."""
    if not word:
        return [()]
    longer = (
        (*path, cell)
        for cell, face in enumerate(tray.faces)
        if word.endswith(face)
        for path in every_path(tray, word.removesuffix(face))
        if not path or (cell in tray.neighbours[path[-1]] and cell not in path)
    )
    return list(islice(longer, _MOST_PATHS))


def obstacle(tray: Tray, word: str) -> Obstacle | None:
    """Why the word has no path on the tray, or None if it has one.

    A word that is too slow to trace counts as `DIE_REUSED`.
    """
    layout = _pathfinder(tray).layout

    def anywhere(cells: int) -> int:
        return EVERY_CELL if cells else 0

    def same_or_touching(cells: int) -> int:
        return cells | layout.around(cells)

    # The rule for a step is tightened until the word has no first cell.
    if not word or not viable_cells(layout, word, anywhere)[0]:
        return Obstacle.MISSING_LETTER
    if not viable_cells(layout, word, same_or_touching)[0]:
        return Obstacle.NOT_ADJACENT
    return None if trace_promptly(tray, word) else Obstacle.DIE_REUSED


@lru_cache(maxsize=4)
def _pathfinder(tray: Tray) -> Pathfinder:
    return Pathfinder(tray)
