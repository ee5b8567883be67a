"""The room's address as a QR code, in half blocks."""

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from boggle_tui.live.qr import qr_rows

# Dark on light whatever the theme, as some readers refuse a negative.
_INK = Style(color="#000000", bgcolor="#ffffff")
_TAKEN_BY_THE_LOBBY = Size(38, 2)


class QrCode(Widget):
    """A QR code that is as large as fits, so that the back of a classroom can scan it."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self._modules = qr_rows(url)

    def scale_in(self, terminal: Size) -> int:
        """The columns for each module in a terminal of that size, or 0 if the code won't fit."""
        room = terminal - _TAKEN_BY_THE_LOBBY
        return min(room.width, 2 * room.height) // len(self._modules)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.scale_in(viewport) * len(self._modules)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return (width + 1) // 2

    def render_line(self, y: int) -> Strip:
        # Without colours, the ink is the terminal's own, which is light on a dark one.
        blocks = "█▀▄ " if self.app.no_color and self.app.current_theme.dark else " ▄▀█"
        halves = zip(self._pixels(2 * y), self._pixels(2 * y + 1), strict=True)
        return Strip([Segment("".join(blocks[2 * top + bottom] for top, bottom in halves), _INK)])

    def _pixels(self, y: int) -> list[bool]:
        """Which pixels of row `y` are dark. Past the end it is the last row, which is blank."""
        scale = max(self.size.width // len(self._modules), 1)
        row = self._modules[min(y // scale, len(self._modules) - 1)]
        return [dark for dark in row for _ in range(scale)]
