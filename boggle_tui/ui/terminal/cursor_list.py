"""The stock option list, with a cursor that shows without colour too."""

from rich.style import Style
from textual.strip import Strip
from textual.widgets import OptionList


class CursorList(OptionList):
    """An `OptionList` whose highlighted row is reversed, so that it shows without colour."""

    def render_line(self, y: int) -> Strip:
        # A stylesheet can't reverse an option.
        line = super().render_line(y)
        has_cursor = self.scroll_offset.y + y == self.highlighted
        return line.apply_style(Style(bold=True, reverse=True)) if has_cursor else line
