"""A titled panel of words, at most ten to a line."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events, on
from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from boggle_tui.text.formatting import WORDS_PER_LINE
from boggle_tui.text.translation import _

GAP = 2
_WIDTH_BEFORE_LAYOUT = 40


class Chip(NamedTuple):
    """One word in a panel."""

    word: str
    text: str
    """The word as it is shown, with its marks."""
    style: str = ""
    starts_line: bool = False
    signs: str = ""
    """The signs in `text`, for the legend."""
    indent: int = 0
    """The columns left empty before it, if it comes first on a line."""


class WordPanel(ScrollView, can_focus=False, inherit_bindings=False):
    """A panel of words that wrap and scroll. Its border says when there are more to see."""

    ALLOW_SELECT = False
    DEFAULT_CLASSES = "panel"

    def __init__(self, id: str, empty: str = "", *, title: str = "") -> None:
        """Make a panel with no words yet. `empty` is what it says while it has none."""
        super().__init__(id=id)
        self.border_title = Content(title)
        self.chips: Sequence[Chip] = ()
        self.lines: list[range] = []
        """The indexes of the chips on each line."""
        self.followed: str | None = None
        """The word to keep in view, or "" for the top. With None, it is the last."""
        self._title = title
        self._empty = empty
        self._legend = ""

    def show(self, title: str, chips: Sequence[Chip], legend: str = "") -> None:
        """Replace the panel's title, its words and the legend under them."""
        if (title, chips, legend) != (self._title, self.chips, self._legend):
            self._title, self.chips, self._legend = title, chips, legend
            self.border_title = Content(title)
            self._arrange()
            self.refresh()

    def scroll_to_current(self) -> None:
        """Scroll to the `followed` word, or to the last line if that is None."""
        if self.followed is None:
            y = len(self.lines)
        else:
            y = self._line_with(self.followed) - self.size.height // 2
        self.scroll_to(y=y, animate=False, force=True)

    def _line_with(self, word: str) -> int:
        """The number of the first line that has the word, or 0 if none has."""
        for number, line in enumerate(self.lines):
            if any(self.chips[index].word == word for index in line):
                return number
        return 0

    def chip_text(self, index: int) -> Content:
        return Content.styled(self.chips[index].text, self.chips[index].style)

    @on(events.Resize)
    def _arrange(self) -> None:
        self.lines = self._flow(self.size.width or _WIDTH_BEFORE_LAYOUT)
        self.virtual_size = Size(self.size.width, len(self.lines))
        self.scroll_to_current()
        self._say_if_more()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._say_if_more()

    def lines_at(self, width: int) -> int:
        """How many lines the words would take in a panel of that width."""
        return max(len(self._flow(width)), 1)

    def render_line(self, y: int) -> Strip:
        number = self.scroll_offset.y + y
        if number < len(self.lines):
            indexes = self.lines[number]
            line = Content(" " * GAP).join(map(self.chip_text, indexes))
            line = line.pad_left(_indent(self.chips[indexes[0]], self.size.width))
        else:
            line = Content.styled("" if number or self.chips else self._empty, "$quiet")
        strips = Content.to_strips(self, line, self.size.width, 1, self.visual_style, pad=True)
        return strips[0] if strips else Strip.blank(self.size.width, self.rich_style)

    def _say_if_more(self) -> None:
        above = self.scroll_offset.y
        below = self.size and above + self.size.height < len(self.lines)
        arrows = ("↑" if above else "") + ("↓" if below else "")
        more = f"{arrows} " + _("more") if arrows else ""
        subtitle = " · ".join(filter(None, [self._legend, more]))
        if len(subtitle) > self.size.width - 2:
            subtitle = more or self._legend
        if subtitle != (self.border_subtitle or ""):
            self.border_subtitle = subtitle

    def _flow(self, width: int) -> list[range]:
        """The indexes of the chips on each line, in a panel of that width."""
        starts: list[int] = []
        used = 0
        for index, chip in enumerate(self.chips):
            length = cell_len(chip.text)
            full = not starts or used + length > width or index - starts[-1] == WORDS_PER_LINE
            if full or chip.starts_line:
                starts.append(index)
                used = _indent(chip, width)
            used += length + GAP
        return list(map(range, starts, [*starts[1:], len(self.chips)]))


def _indent(chip: Chip, width: int) -> int:
    """The chip's indent, or less if the chip would then be cut off at that width."""
    return max(min(chip.indent, width - cell_len(chip.text)), 0)
