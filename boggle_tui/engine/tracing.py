"""One word's path over the tray, or what stands in its way."""

from bisect import bisect_left
from enum import Enum, auto
from functools import cache, lru_cache

from boggle_tui.engine.cells import EVERY_CELL
from boggle_tui.engine.pathfinder import Pathfinder, UndecidedError, footholds
from boggle_tui.engine.spelling import fold, special_letters
from boggle_tui.engine.tray import Path, Tray

# A player who is typing is better served by a prompt answer than by the last word on a puzzle.
_ATTEMPTS_WHILE_TYPING = 4


class Obstacle(Enum):
    MISSING_LETTER = auto()
    NOT_ADJACENT = auto()
    DIE_REUSED = auto()


def trace(tray: Tray, word: str, *, through: int | None = None) -> Path | None:
    """The cells that spell the word, in any case; with `through`, on a path that uses that cell.

    Of several paths it gives the first in reading order, unless the tray is very repetitive.
    """
    return _pathfinder(tray).find(_spelling(tray, word), through)


def trace_typed(tray: Tray, text: str) -> Path:
    """The path of the longest start of the text that has one. The last die may be half typed."""
    pathfinder, text = _pathfinder(tray), _spelling(tray, text)
    pairs = [face for face in pathfinder.layout.showing if len(face) > 1]

    @cache
    def path_of(length: int) -> Path:
        start = text[:length]
        endings = ["", *(face[1:] for face in pairs if start.endswith(face[0]))]
        paths = (_find_promptly(pathfinder, start + ending) for ending in endings)
        return next(filter(None, paths), ())

    return path_of(len(text)) or path_of(
        bisect_left(range(1, len(text)), True, key=lambda length: not path_of(length))
    )


def obstacle(tray: Tray, word: str) -> Obstacle | None:
    """The mildest reason why the word has no path, or None if it has one."""
    pathfinder, word = _pathfinder(tray), _spelling(tray, word)
    layout = pathfinder.layout
    if not word or not footholds(layout, word, lambda cells: EVERY_CELL if cells else 0)[0]:
        return Obstacle.MISSING_LETTER
    if not footholds(layout, word, lambda cells: cells | layout.around(cells))[0]:
        return Obstacle.NOT_ADJACENT
    return None if _find_promptly(pathfinder, word) else Obstacle.DIE_REUSED


@lru_cache(maxsize=4)
def _pathfinder(tray: Tray) -> Pathfinder:
    return Pathfinder(tray)


def _spelling(tray: Tray, text: str) -> str:
    return fold(text, special_letters(tray.faces))


def _find_promptly(pathfinder: Pathfinder, word: str) -> Path | None:
    try:
        return pathfinder.find(word, attempts=_ATTEMPTS_WHILE_TYPING)
    except UndecidedError:
        return None
