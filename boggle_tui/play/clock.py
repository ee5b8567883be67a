"""A stopwatch that reads the time from a function it is given."""

from collections.abc import Callable

Now = Callable[[], float]
"""Returns the present time in seconds, as `time.monotonic` does."""


class Clock:
    """A stopwatch. It is made stopped, with `elapsed` seconds already on it."""

    def __init__(self, now: Now, elapsed: float = 0.0) -> None:
        self._now = now
        self._before_start = elapsed
        self._started_at: float | None = None

    @property
    def running(self) -> bool:
        return self._started_at is not None

    @property
    def elapsed(self) -> float:
        since_start = 0.0 if self._started_at is None else self._now() - self._started_at
        return self._before_start + since_start

    def start(self) -> None:
        self._before_start, self._started_at = self.elapsed, self._now()

    def pause(self) -> None:
        self._before_start, self._started_at = self.elapsed, None

    def reset(self, elapsed: float = 0.0) -> None:
        """Stop the clock, and set it to that many seconds."""
        self._before_start, self._started_at = elapsed, None


def stopped_clock(elapsed: float) -> Clock:
    """A clock that shows `elapsed` seconds for ever."""
    return Clock(lambda: 0.0, elapsed)
