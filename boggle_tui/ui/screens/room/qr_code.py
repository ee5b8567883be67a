"""The room's address as a QR code, in half blocks."""

from textual.geometry import Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from boggle_tui.live.qr import qr_rows
from boggle_tui.ui.tray.palettes import two_pixels

# Dark on light whatever the theme, as some readers refuse a negative.
_DARK, _LIGHT = "#000000", "#ffffff"
_TAKEN_BY_THE_LOBBY = Size(38, 2)


class QrCode(Widget):
    """A QR code that is as large as fits, so that the back of a classroom can scan it."""

    url = reactive("", layout=True, init=False)

    def __init__(self, url: str) -> None:
        super().__init__()
        self.set_reactive(QrCode.url, url)
        self._modules = qr_rows(url)

    def watch_url(self, url: str) -> None:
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
        dark, light = _DARK, _LIGHT
        if self.app.no_color:
            # The only ink is the terminal's own, which is light on a dark terminal.
            dark, light = ("", "on") if self.app.current_theme.dark else ("on", "")
        upper = [dark if is_dark else light for is_dark in self._pixels(2 * y)]
        lower = [dark if is_dark else light for is_dark in self._pixels(2 * y + 1)]
        return Strip(map(two_pixels, upper, lower)).simplify()

    def _pixels(self, y: int) -> list[bool]:
        """Which pixels of row `y` are dark. Past the end it is the last row, which is blank."""
        scale = max(self.size.width // len(self._modules), 1)
        row = self._modules[min(y // scale, len(self._modules) - 1)]
        return [dark for dark in row for _ in range(scale)]
