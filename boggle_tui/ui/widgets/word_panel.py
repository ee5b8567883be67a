"""A titled panel of words, at most ten to a line, with a cursor."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message

from boggle_tui.play.wording import WORDS_PER_LINE
from boggle_tui.ui.widgets.scroller import Scroller

_GAP = 2
_WIDTH_BEFORE_LAYOUT = 40


class Chip(NamedTuple):
    word: str
    text: str
    """The word as it is shown, with its marks."""
    style: str = ""


class WordPanel(Scroller):
    class Clicked(Message):
        def __init__(self, panel: "WordPanel", index: int) -> None:
            super().__init__()
            self.panel, self.index = panel, index

    def __init__(self, id: str, empty: str = "") -> None:
        super().__init__(id)
        self.chips: Sequence[Chip] = ()
        self.cursor: int | None = None
        self.empty = empty
        self._flowed: tuple[int, list[int]] | None = None

    def show(self, title: str, chips: Sequence[Chip], legend: str = "") -> None:
        self.border_title = Content(title)
        self.chips, self.legend, self._flowed = chips, legend, None
        self.select(None)
        self.refresh(layout=self.styles.is_auto_height)

    def select(self, index: int | None) -> None:
        self.cursor = index
        self.set_class(index is not None, "-current")
        self._follow_cursor()

    def index_lines_away(self, lines: int) -> int | None:
        """The word that many lines from the cursor, or None where the cursor is at that edge."""
        cursor = self.cursor or 0
        here = self._line_of(cursor)
        there = max(min(here + lines, self.line_count - 1), 0)
        return None if there == here else self._index_at(there, self._columns(here)[cursor] + 1)

    @property
    def line_count(self) -> int:
        return max(len(self._line_starts()), 1)

    def line(self, number: int) -> Content:
        if not self.chips:
            return Content.styled(self.empty, "$quiet")
        return Content(" " * _GAP).join(map(self._chip, self._columns(number)))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max(len(self._flow(width)), 1)

    def on_resize(self) -> None:
        self._follow_cursor()

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot is not None and self.chips and self.top + spot.y < self.line_count:
            self.post_message(self.Clicked(self, self._index_at(self.top + spot.y, spot.x)))

    def _chip(self, index: int) -> Content:
        chip = self.chips[index]
        style = f"{chip.style} bold reverse" if index == self.cursor else chip.style
        return Content.styled(chip.text, style) if style else Content(chip.text)

    def _follow_cursor(self) -> None:
        if self.cursor is None or not self.size:
            self.slide(0)
        else:
            self.bring_into_view(self._line_of(self.cursor))

    def _line_of(self, index: int) -> int:
        return bisect_right(self._line_starts(), index) - 1

    def _index_at(self, line: int, x: int) -> int:
        return max(index for index, column in self._columns(line).items() if column <= max(x, 0))

    def _columns(self, line: int) -> dict[int, int]:
        """The column at which each word of a line starts."""
        start, end = [*self._line_starts()[line : line + 2], len(self.chips)][:2]
        columns, x = {}, 0
        for index in range(start, end):
            columns[index] = x
            x += cell_len(self.chips[index].text) + _GAP
        return columns

    def _line_starts(self) -> list[int]:
        width = self.size.width or _WIDTH_BEFORE_LAYOUT
        if self._flowed is None or self._flowed[0] != width:
            self._flowed = (width, self._flow(width))
        return self._flowed[1]

    def _flow(self, width: int) -> list[int]:
        starts: list[int] = []
        used = 0
        for index, chip in enumerate(self.chips):
            length = cell_len(chip.text)
            if not starts or used + length > width or index - starts[-1] == WORDS_PER_LINE:
                starts.append(index)
                used = 0
            used += length + _GAP
        return starts
