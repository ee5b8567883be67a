"""How bad input is reported."""

from collections.abc import Callable

Warn = Callable[[str], None]
"""Receives one line about input that was skipped, or read in one of two possible ways."""


class InputError(ValueError):
    """A board, file or option that can't be used. The message is one line that names the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that it can't drive the terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
