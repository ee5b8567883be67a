"""How a screen tells of an action that was refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from textual.screen import Screen

from boggle_tui.engine import InputError
from boggle_tui.text.errors import error_text


@contextmanager
def errors_notified(screen: Screen[None]) -> Iterator[None]:
    """Catch an `InputError` from the block, and show it as a notification over the screen."""
    try:
        yield
    except InputError as error:
        screen.notify(error_text(error), severity="error", markup=False)
