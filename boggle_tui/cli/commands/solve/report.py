"""One solved board as a terminal shows it: the tray, the words by length, and the totals."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from itertools import groupby
from unicodedata import east_asian_width

from boggle_tui.engine import points
from boggle_tui.engine.scoring import score
from boggle_tui.lines.streams import is_utf8, moves_cursor
from boggle_tui.text.formatting import counted

Grid = list[list[str]]
"""The rows of a tray, with its faces as they are printed."""

RARE_MARK = "*"

_WIDEST = 120
_INDENT = "  "
_BOLD, _DIM, _HEADING = "1", "2", "1;36"


def print_report(
    grid: Grid, words: set[str], rare: set[str], spelled: Callable[[str], str]
) -> None:
    """Print the solved board in the width, colours and characters that the terminal has."""
    report = TerminalReport(
        shutil.get_terminal_size().columns,
        colour=moves_cursor(sys.stdout) and not os.environ.get("NO_COLOR"),
        unicode=is_utf8(sys.stdout),
        spelled=spelled,
    )
    print("\n".join(report.lines(grid, words, rare)))


class TerminalReport:
    """Lays out a solved board as lines for a terminal of `width` columns."""

    def __init__(
        self, width: int, *, colour: bool, unicode: bool, spelled: Callable[[str], str]
    ) -> None:
        self._spelled = spelled
        self._width = width
        self._colour = colour
        self._frame = list("╭╮╰╯─│" if unicode else "++++-|")

    def lines(self, grid: Grid, words: set[str], rare: set[str]) -> Iterator[str]:
        """The lines of the report: the tray, the words from short to long, and the totals."""
        yield from self._tray(grid)
        for _, group in groupby(sorted(sorted(words), key=len), key=len):
            yield ""
            yield from self._group(list(group), rare)
        yield ""
        yield self._styled(_tally(words) if words else "No words on this board.", _BOLD)
        if rare:
            yield f"{_INDENT}common: {_tally(words - rare)}"
            yield f"{_INDENT}rare{RARE_MARK}:  {_tally(rare)}"

    def _tray(self, grid: Grid) -> Iterator[str]:
        widths = [max(map(_columns, faces)) for faces in zip(*grid, strict=True)]
        # The roomiest spacing that fits between the frame's sides.
        gaps = (gap for gap in (2, 1, 0) if sum(widths) + gap * (len(widths) + 1) < self._width - 1)
        gap = next(gaps, None)
        if gap is None:
            yield f"A tray of {len(grid)}x{len(widths)} dice, too wide to show."
            return
        top_left, top_right, bottom_left, bottom_right, edge, side = self._frame
        rows = [(" " * gap).join(["", *map(_padded, row, widths), ""]) for row in grid]
        yield top_left + edge * _columns(rows[0]) + top_right
        yield from (side + self._styled(row, _BOLD) + side for row in rows)
        yield bottom_left + edge * _columns(rows[0]) + bottom_right

    def _group(self, words: list[str], rare: set[str]) -> Iterator[str]:
        title = self._styled(counted(len(words[0]), "letter"), _HEADING)
        worth = counted(points(words[0]), "point")
        yield f"{title} ({worth} each): {_tally(set(words))}"
        pitch = max(map(_columns, words)) + len(RARE_MARK) + 1
        per_line = max((min(self._width, _WIDEST) - len(_INDENT)) // pitch, 1)
        for at in range(0, len(words), per_line):
            entries = (
                self._entry(self._spelled(word), word in rare, pitch)
                for word in words[at : at + per_line]
            )
            yield _INDENT + "".join(entries).rstrip()

    def _entry(self, word: str, is_rare: bool, pitch: int) -> str:
        if not is_rare:
            return _padded(word, pitch)
        marked = word + RARE_MARK
        return self._styled(marked, _DIM) + " " * (pitch - _columns(marked))

    def _styled(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._colour else text


def _tally(words: set[str]) -> str:
    """The count and the points of the words: `2 words, 3 points`."""
    return f"{counted(len(words), 'word')}, {counted(score(words), 'point')}"


def _columns(text: str) -> int:
    """The width of the text in terminal columns."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _columns(text))
