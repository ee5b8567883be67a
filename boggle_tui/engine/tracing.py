"""One word's path over the tray, or what stands in its way."""

from collections.abc import Iterator
from enum import Enum, auto

from boggle_tui.engine.tray import BLANK, Path, Tray


class Obstacle(Enum):
    MISSING_LETTER = auto()
    NOT_ADJACENT = auto()
    DIE_REUSED = auto()


def _paths(tray: Tray, rest: str, path: Path = ()) -> Iterator[Path]:
    if not rest:
        yield path
    for cell in tray.neighbours[path[-1]] if path else range(len(tray.faces)):
        face = tray.faces[cell]
        if cell not in path and face != BLANK and rest.startswith(face):
            yield from _paths(tray, rest[len(face) :], (*path, cell))


def trace(tray: Tray, word: str, *, through: int | None = None) -> Path | None:
    paths = _paths(tray, word.lower())
    return next((path for path in paths if through is None or through in path), None) or None


def trace_typed(tray: Tray, text: str) -> Path:
    starts = (text[:end] for end in range(len(text), 0, -1))
    paths = (trace(tray, start) or trace(tray, start + "u") for start in starts)
    return next(filter(None, paths), ())


def obstacle(tray: Tray, word: str) -> Obstacle | None:
    if trace(tray, word):
        return None
    if not set(word.lower()) <= set("".join(tray.faces)):
        return Obstacle.MISSING_LETTER
    return Obstacle.NOT_ADJACENT
