"""How hard a path is for a young reader to follow."""

from itertools import pairwise

from boggle_tui.engine.tracing.paths import every_path, trace_promptly
from boggle_tui.engine.tray import Path, Tray

# By the rows and columns that a step moves. Rightwards and downwards are the ways of reading.
_SIDE_STEP_EFFORT = {(0, 1): 0.0, (1, 0): 0.1, (0, -1): 0.45, (-1, 0): 0.45}
_CORNER_STEP_EFFORT = 3.0
_TURN_EFFORT = 0.15


def effort(path: Path, columns: int) -> float:
    """A measure of how hard the path is to follow, on a tray that many dice wide.

    It is 0 for a straight line from left to right. A step across a corner adds the most.
    """
    steps = [(b // columns - a // columns, b % columns - a % columns) for a, b in pairwise(path)]
    turns = sum(before != after for before, after in pairwise(steps))
    stepping = sum(_SIDE_STEP_EFFORT.get(step, _CORNER_STEP_EFFORT) for step in steps)
    return stepping + turns * _TURN_EFFORT


def share_a_side(cell: int, other: int, columns: int) -> bool:
    """Whether two touching cells touch at a side, and not only at a corner."""
    return cell // columns == other // columns or cell % columns == other % columns


def easiest_path(tray: Tray, word: str) -> Path:
    """The path of the word that is easiest to follow, or () if the word has none."""
    # On a tray that repeats one letter, `every_path` may have dropped the start of each.
    paths = sorted(every_path(tray, word)) or [trace_promptly(tray, word) or ()]
    return min(paths, key=lambda path: effort(path, tray.columns))
