"""Key bindings, and the guard against keys that were meant for the screen before."""

from textual import events
from textual.binding import Binding

from boggle_tui.play.clock import Now

Typed = events.Key | events.Paste

_QUIET_SECONDS = 1.5
_TYPING_KEYS = ("enter", "backspace", "ctrl+d")


def key(keys: str, action: str, description: str = "", display: str | None = None) -> Binding:
    """A letter works in either case. With no description, a key stays out of the key bar.

    Every binding has priority, so that it runs before the app looks at the next key.
    """
    if len(keys) == 1:
        keys, display = f"{keys},{keys.upper()}", keys.upper()
    return Binding(keys, action, description, bool(description), display, priority=True)


class TypingGuard:
    """When time runs out, absorbs typing until the player stops or reaches for another key."""

    def __init__(self, now: Now, *, active: bool) -> None:
        self._now = now
        self._quiet_at = now() + _QUIET_SECONDS if active else None

    @property
    def active(self) -> bool:
        return self._quiet_at is not None and self._now() < self._quiet_at

    def absorbs(self, event: Typed) -> bool:
        typing = isinstance(event, events.Paste) or event.is_printable or event.key in _TYPING_KEYS
        self._quiet_at = self._now() + _QUIET_SECONDS if typing and self.active else None
        return self.active
