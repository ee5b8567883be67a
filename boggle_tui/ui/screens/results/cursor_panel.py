"""The panel in which the words of the results are browsed."""

from itertools import accumulate

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from boggle_tui.ui.widgets.word_panel import GAP, WordPanel


class CursorPanel(WordPanel, can_focus=True):
    """A `WordPanel` that can take the focus, and then has a cursor on one of its words."""

    cursor = reactive(0, init=False)
    underlined: reactive[list[str]] = reactive(list, init=False)
    """The words to underline."""

    class Clicked(Message):
        """A click has given the panel the focus, and may have moved its cursor."""

    @property
    def words(self) -> list[str]:
        return [chip.word for chip in self.chips]

    @property
    def word(self) -> str:
        return self.chips[self.cursor].word

    def allow_focus(self) -> bool:
        return bool(self.chips)

    def move_cursor(self, index: int) -> None:
        """Put the cursor on that word. A negative index counts from the end."""
        self.cursor = index % len(self.chips)
        self.scroll_to_current()

    def words_away(self, words: int) -> int | None:
        """The index of the word that far from the cursor, or None past the panel's edge."""
        return self.cursor + words if 0 <= self.cursor + words < len(self.chips) else None

    def lines_away(self, lines: int) -> int | None:
        """The index of the word that many lines below the cursor, or above it if negative.

        It stops at the first or last line, and is None if the cursor is on that line already.
        """
        here = self._cursor_line
        there = max(min(here + lines, len(self.lines) - 1), 0)
        return None if there == here else self._word_at(there, self._columns(here)[self.cursor] + 1)

    def scroll_to_current(self) -> None:
        if self.cursor >= len(self.chips):
            self.cursor = 0
        if self.chips and self.size:
            line = Region(0, self._cursor_line, 1, 1)
            self.scroll_to_region(line, animate=False, force=True, immediate=True)

    def chip_text(self, index: int) -> Content:
        text = super().chip_text(index)
        if self.chips[index].word in self.underlined:
            text = text.stylize("bold underline $secondary")
        has_cursor = self.screen.focused is self and index == self.cursor
        return text.stylize("bold reverse") if has_cursor else text

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot is not None and (line := self.scroll_offset.y + spot.y) < len(self.lines):
            self.move_cursor(self._word_at(line, spot.x))
        self.post_message(self.Clicked())

    @property
    def _cursor_line(self) -> int:
        return next(number for number, line in enumerate(self.lines) if self.cursor in line)

    def _word_at(self, line: int, x: int) -> int:
        """The index of the last word of the line that starts at or before column `x`."""
        return max(index for index, column in self._columns(line).items() if column <= max(x, 0))

    def _columns(self, line: int) -> dict[int, int]:
        """The column at which each word of a line starts, by the word's index."""
        widths = (cell_len(self.chips[index].text) + GAP for index in self.lines[line])
        return dict(zip(self.lines[line], accumulate(widths, initial=0), strict=False))
