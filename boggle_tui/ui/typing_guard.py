"""Keeps the keys that were meant for a finished turn away from the screen that follows it."""

from boggle_tui.play.clock import Now

_QUIET_AFTER_TIME_UP = 2.5
# After ZZ, a second Enter would start the next player's clock.
_QUIET_BEFORE_HANDOVER = 0.4


class TypingGuard:
    """Drops the keys that were meant for a turn that has just ended.

    After `start`, it drops keys until the typing has stopped for a moment.
    """

    def __init__(self, now: Now) -> None:
        self._now = now
        self._quiet_seconds = 0.0
        self._ends_at = now()

    def start(self, *, cut_off: bool, handing_over: bool = False) -> None:
        """Start dropping keys, if the turn that has just ended calls for it.

        `cut_off` is for a turn whose time ran out, perhaps in the middle of a word.
        `handing_over` is for one after which a stray Enter would do harm, as before another's turn.
        """
        after_zz = _QUIET_BEFORE_HANDOVER if handing_over else 0.0
        self._quiet_seconds = _QUIET_AFTER_TIME_UP if cut_off else after_zz
        self._ends_at = self._now() + self._quiet_seconds

    @property
    def time_is_up(self) -> bool:
        """Whether keys are still being dropped after a turn whose time ran out."""
        return self._quiet_seconds == _QUIET_AFTER_TIME_UP and self._now() < self._ends_at

    def drops(self, key: str) -> bool:
        """Whether to drop the key. Each key that is dropped starts the wait for quiet afresh.

        Down is dropped too, but ends the wait at once, as nobody presses it during a turn.
        """
        if self._now() >= self._ends_at:
            return False
        self._ends_at = self._now() + (0.0 if key == "down" else self._quiet_seconds)
        return True
