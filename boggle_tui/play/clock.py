"""A stopwatch that reads the time from a function it is given."""

from collections.abc import Callable
from math import ceil

Now = Callable[[], float]


class Clock:
    def __init__(self, now: Now, elapsed: float = 0.0) -> None:
        self._now = now
        self._banked = elapsed
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> float:
        return self._banked + (0.0 if self._since is None else self._now() - self._since)

    def start(self) -> None:
        self._banked, self._since = self.elapsed, self._now()

    def pause(self) -> None:
        self._banked, self._since = self.elapsed, None

    def reset(self) -> None:
        self._banked, self._since = 0.0, None


def minutes_and_seconds(seconds: float) -> str:
    """Rounded up, so that 0:00 shows only when no time is left."""
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
