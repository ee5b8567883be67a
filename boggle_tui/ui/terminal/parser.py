"""From a terminal's bytes to Textual's events."""

# Textual's parser has no public name.
from textual._xterm_parser import XTermParser
from textual.message import Message

from boggle_tui.ui.terminal.keystrokes import KeystrokeDecoder


class InputParser:
    """Turns a terminal's bytes into Textual's events, in the same way on every system."""

    def __init__(self) -> None:
        self._decoder = KeystrokeDecoder()
        self._parser = XTermParser()

    def events_in(self, arrived: bytes) -> list[Message]:
        """The events that these bytes complete. Pass `b""` after a pause, to get a lone Esc."""
        text = self._decoder.decode(arrived)
        return [*(self._parser.feed(text) if text else ()), *self._parser.tick()]
