"""Errors that a screen may show in its language, or the command line in English."""

from boggle_tui.engine.errors import InputError, printable
from boggle_tui.text.translation import _


class PhrasedError(InputError):
    """An `InputError` whose message is a phrase that was marked with `N_`, filled in English."""

    def __init__(self, phrase: str, /, **blanks: object) -> None:
        super().__init__(phrase.format_map(blanks))
        self.translated = printable(_(phrase, **blanks))


def error_text(error: InputError) -> str:
    """The error's message for a screen."""
    return error.translated if isinstance(error, PhrasedError) else str(error)
