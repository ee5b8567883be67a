"""A panel of words that takes the focus, and then has a cursor on one of them."""

from collections.abc import Collection
from itertools import accumulate

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Region

from boggle_tui.ui.widgets.word_panel import GAP, WordPanel


class CursorPanel(WordPanel, can_focus=True):
    cursor = 0
    spotlit: Collection[str] = ()

    @property
    def word(self) -> str:
        return self.chips[self.cursor].word

    def allow_focus(self) -> bool:
        return bool(self.chips)

    def place(self, index: int) -> None:
        """A negative index counts from the end."""
        self.cursor = index % len(self.chips)
        self.scroll_to_what_matters()
        self.refresh()

    def words_away(self, words: int) -> int | None:
        """The word that far from the cursor, or None past the panel's edge."""
        return self.cursor + words if 0 <= self.cursor + words < len(self.chips) else None

    def lines_away(self, lines: int) -> int | None:
        here = self._cursor_line
        there = max(min(here + lines, len(self.lines) - 1), 0)
        return None if there == here else self._word_at(there, self._columns(here)[self.cursor] + 1)

    def scroll_to_what_matters(self) -> None:
        self.cursor = self.cursor if self.cursor < len(self.chips) else 0
        if self.chips and self.size:
            line = Region(0, self._cursor_line, 1, 1)
            self.scroll_to_region(line, animate=False, force=True, immediate=True)

    def chip_text(self, index: int) -> Content:
        text, current = super().chip_text(index), self.screen.focused is self
        if self.chips[index].word in self.spotlit:
            text = text.stylize("bold underline $secondary")
        return text.stylize("bold reverse") if current and index == self.cursor else text

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot is not None and (line := self.scroll_offset.y + spot.y) < len(self.lines):
            self.place(self._word_at(line, spot.x))

    @property
    def _cursor_line(self) -> int:
        return next(number for number, line in enumerate(self.lines) if self.cursor in line)

    def _word_at(self, line: int, x: int) -> int:
        return max(index for index, column in self._columns(line).items() if column <= max(x, 0))

    def _columns(self, line: int) -> dict[int, int]:
        """The column at which each word of a line starts."""
        widths = (cell_len(self.chips[index].text) + GAP for index in self.lines[line])
        return dict(zip(self.lines[line], accumulate(widths, initial=0), strict=False))
