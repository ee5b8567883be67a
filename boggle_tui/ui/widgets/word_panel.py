"""A titled panel of words, at most ten to a line."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from boggle_tui.play.wording import WORDS_PER_LINE

GAP = 2
_WIDTH_BEFORE_LAYOUT = 40


class Chip(NamedTuple):
    word: str
    text: str
    """The word as it is shown, with its marks."""
    style: str = ""
    starts_line: bool = False
    signs: str = ""


class WordPanel(ScrollView, can_focus=False, inherit_bindings=False):
    """Its border says whether there is more, which a scroll bar can't without colour."""

    ALLOW_SELECT = False
    DEFAULT_CLASSES = "panel"

    def __init__(self, id: str, empty: str = "") -> None:
        super().__init__(id=id)
        self.chips: Sequence[Chip] = ()
        self.lines: list[range] = []
        """The chips on each line."""
        self._empty = empty
        self._legend = ""

    def show(self, title: str, chips: Sequence[Chip], legend: str = "") -> None:
        self.border_title = Content(title)
        self.chips, self._legend = chips, legend
        self.on_resize()
        self.refresh()

    def scroll_to_what_matters(self) -> None:
        self.scroll_to(y=len(self.lines), animate=False, force=True)

    def chip_text(self, index: int) -> Content:
        return Content.styled(self.chips[index].text, self.chips[index].style)

    def on_resize(self) -> None:
        self.lines = self._flow(self.size.width or _WIDTH_BEFORE_LAYOUT)
        self.virtual_size = Size(self.size.width, len(self.lines))
        self.scroll_to_what_matters()
        self._say_if_more()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._say_if_more()

    def lines_at(self, width: int) -> int:
        return max(len(self._flow(width)), 1)

    def render_line(self, y: int) -> Strip:
        number = self.scroll_offset.y + y
        if number < len(self.lines):
            line = Content(" " * GAP).join(map(self.chip_text, self.lines[number]))
        else:
            line = Content.styled("" if number or self.chips else self._empty, "$quiet")
        strips = Content.to_strips(self, line, self.size.width, 1, self.visual_style, pad=True)
        return strips[0] if strips else Strip.blank(self.size.width, self.rich_style)

    def _say_if_more(self) -> None:
        above = self.scroll_offset.y
        below = self.size and above + self.size.height < len(self.lines)
        more = f"{'↑' if above else ''}{'↓' if below else ''} more" if above or below else ""
        subtitle = " · ".join(filter(None, [self._legend, more]))
        if len(subtitle) > self.size.width - 2:
            subtitle = more or self._legend
        if subtitle != (self.border_subtitle or ""):
            self.border_subtitle = subtitle

    def _flow(self, width: int) -> list[range]:
        starts: list[int] = []
        used = 0
        for index, chip in enumerate(self.chips):
            length = cell_len(chip.text)
            full = not starts or used + length > width or index - starts[-1] == WORDS_PER_LINE
            if full or chip.starts_line:
                starts.append(index)
                used = 0
            used += length + GAP
        return list(map(range, starts, [*starts[1:], len(self.chips)]))
