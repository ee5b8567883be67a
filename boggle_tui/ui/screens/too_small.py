"""What covers the game while the terminal is too small for it."""

from textual.content import Content
from textual.geometry import Size
from textual.screen import ModalScreen

from boggle_tui.text.translation import _

_SMALLEST = Size(40, 16)


def is_too_small(terminal: Size) -> bool:
    return terminal.width < _SMALLEST.width or terminal.height < _SMALLEST.height


class TooSmallScreen(ModalScreen[None], inherit_bindings=False):
    """Covers the game with a request for a larger terminal.

    It takes no key but Quit, and the clock of a turn underneath it stops.
    """

    def render(self) -> Content:
        size, needed = (f"{it.width}x{it.height}" for it in (self.app.size, _SMALLEST))
        message = _(
            "Terminal too small: {size}.\nBoggle needs {needed}.\nCtrl+C quits.",
            size=size,
            needed=needed,
        )
        return Content(message)
