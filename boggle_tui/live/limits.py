"""Every time and size that a room keeps to, and the allowance that paces a sender."""

from typing import NamedTuple

from boggle_tui.play.clock import Now


class Limits(NamedTuple):
    """Times are in seconds, and sizes in bytes."""

    countdown: float = 3
    grace: float = 1
    """After the deadline, for guesses in flight."""
    tick: float = 1
    hello: float = 5
    farewell: float = 2
    """How long a closing link may take to deliver what it holds."""
    silence: float = 3.5
    """Three missed ticks, after which a guest connects again."""
    retry: float = 0.5
    patience: float = 30
    """How long a guest goes on trying."""
    seats: int = 400
    waiting: int = 500
    """Connections that have no seat yet."""
    wrong_words: int = 300
    """Kept for each player. Further ones are judged all the same."""
    guesses_a_second: float = 5
    wrong_codes_a_second: float = 10
    burst: int = 20
    message: int = 1024
    received_in_a_tick: int = 128 * 1024
    queued: int = 64 * 1024
    """Unsent to one guest, beyond its latest snapshot."""
    host_message: int = 8 * 1024 * 1024


class Allowance:
    """A token bucket: a burst at once, and then so many a second."""

    def __init__(self, a_second: float, burst: int, now: Now) -> None:
        self._interval = 1 / a_second
        self._head_start = (burst - 1) * self._interval
        self._now = now
        self._paid_until = now()

    @property
    def wait(self) -> float:
        """The seconds until one more is allowed."""
        return max(self._paid_until - self._head_start - self._now(), 0.0)

    def spend(self) -> None:
        self._paid_until = max(self._paid_until, self._now()) + self._interval
