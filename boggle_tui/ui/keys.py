"""Key bindings, and the guard against keys that were meant for the screen before."""

from textual import events
from textual.binding import Binding

from boggle_tui.play.clock import Now

Typed = events.Key | events.Paste

_QUIET_AFTER_TIME_UP = 2.5
_QUIET_AFTER_ZZ = 0.4


def key(
    keys: str, action: str, label: str = "", shown: str | None = None, *, help: str = ""
) -> Binding:
    """`label` puts it in the key bar, and `help` in the help. A letter works in either case.

    It has priority over the keys that a stock widget brings.
    """
    if len(keys) == 1:
        keys, shown = f"{keys},{keys.upper()}", keys.upper()
    return Binding(keys, action, label, bool(label), shown, priority=True, tooltip=help)


def any_key(label: str) -> Binding:
    """For the key bar and the help, on a screen whose `intercept` takes every key."""
    return key("space", "any_key", label, "Any key", help=label)


def asks_for_help(event: Typed) -> bool:
    return isinstance(event, events.Key) and event.key in HELP.key.split(",")


MORE = key("ctrl+p", "more", "More", "^P", help="Every command of this screen, by name")
HELP = key("question_mark,f1", "help", "Help", "?", help="Help, or back from it; F1 does it too")
QUIT = key("ctrl+c,ctrl+q", "quit", "Quit", "^C", help="Quit, with nothing lost")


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
