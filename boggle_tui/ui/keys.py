"""Key bindings, and the guard against keys that were meant for the screen before."""

from textual import events
from textual.binding import Binding

from boggle_tui.play.clock import Now

Typed = events.Key | events.Paste

TIME_UP_PROMPT = "Time's up! Press ↓ to go on."

_QUIET_AFTER_TIME_UP = 2.5
_QUIET_AFTER_ZZ = 0.4


def key(keys: str, action: str, description: str = "", display: str | None = None) -> Binding:
    """A letter works in either case. With no description, a key stays out of the key bar.

    Every binding has priority, so that it runs before the app looks at the next key.
    """
    if len(keys) == 1:
        keys, display = f"{keys},{keys.upper()}", keys.upper()
    return Binding(keys, action, description, bool(description), display, priority=True)


def any_key(description: str) -> Binding:
    """For the key bar alone, on a screen whose `intercept` takes every key."""
    return key("space", "any_key", description, "Any key")


class TypingGuard:
    """Absorbs the keys of a turn that is over, until the typing stops.

    Down lifts it at once, as the one arrow that nobody presses during a turn.
    """

    def __init__(self, now: Now, quiet_seconds: float = 0.0) -> None:
        self._now = now
        self._quiet_seconds = quiet_seconds
        self._lifts_at = now() + quiet_seconds

    @classmethod
    def after_turn(cls, now: Now, *, timed_out: bool, handing_over: bool) -> "TypingGuard":
        # After ZZ, a second Enter would start the next player's clock.
        after_zz = _QUIET_AFTER_ZZ if handing_over else 0.0
        return cls(now, _QUIET_AFTER_TIME_UP if timed_out else after_zz)

    @property
    def time_is_up(self) -> bool:
        return self._quiet_seconds == _QUIET_AFTER_TIME_UP and self._now() < self._lifts_at

    def absorbs(self, event: Typed) -> bool:
        if self._now() >= self._lifts_at:
            return False
        lifted = isinstance(event, events.Key) and event.key == "down"
        self._lifts_at = self._now() + (0.0 if lifted else self._quiet_seconds)
        return True
