"""The room's address as a QR code, in half blocks."""

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from boggle_tui.live.qr import qr_rows

# Dark on light whatever the theme, as some readers refuse a negative.
_INK = Style(color="#000000", bgcolor="#ffffff")


class QrCode(Widget):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._modules = qr_rows(url)
        self._scale = 0

    def fit(self, room: Size) -> None:
        """As large as fits, for the back of a classroom, and hidden where none does."""
        self._scale = max(min(room.width, 2 * room.height), 0) // len(self._modules)
        side = self._scale * len(self._modules)
        self.display = side > 0
        self.styles.width, self.styles.height = side, (side + 1) // 2
        self.styles.offset = (0, (room.height - (side + 1) // 2) // 2)

    def render_line(self, y: int) -> Strip:
        # Without colours, the ink is the terminal's own, which is light on a dark one.
        blocks = "█▀▄ " if self.app.no_color and self.app.current_theme.dark else " ▄▀█"
        halves = zip(self._pixels(2 * y), self._pixels(2 * y + 1), strict=True)
        return Strip([Segment("".join(blocks[2 * top + bottom] for top, bottom in halves), _INK)])

    def _pixels(self, y: int) -> list[bool]:
        """Past the last row, that row again: it is blank, as part of the code's margin."""
        row = self._modules[min(y // max(self._scale, 1), len(self._modules) - 1)]
        return [dark for dark in row for _ in range(self._scale)]
