"""What covers the game while the terminal is too small for it."""

from textual.content import Content
from textual.geometry import Size
from textual.screen import ModalScreen

_SMALLEST = Size(40, 16)


def is_too_small(terminal: Size) -> bool:
    return terminal.width < _SMALLEST.width or terminal.height < _SMALLEST.height


class TooSmallScreen(ModalScreen[None], inherit_bindings=False):
    """Covers the game with a request for a larger terminal.

    It takes no key but Quit, and the clock of a turn underneath it stops.
    """

    def render(self) -> Content:
        (width, height), needed = self.app.size, f"{_SMALLEST.width}x{_SMALLEST.height}"
        message = f"Terminal too small: {width}x{height}.\nBoggle needs {needed}.\nCtrl+C quits."
        return Content(message)
