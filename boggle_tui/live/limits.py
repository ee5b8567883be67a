"""Every time and size that a room keeps to, and the rate limit that paces a sender."""

from typing import NamedTuple

from boggle_tui.play.clock import Now


class Limits(NamedTuple):
    """A room's timeouts, rates and sizes. Times are in seconds, and sizes in bytes."""

    countdown: float = 3
    grace: float = 1
    """How long after the deadline a guess that is on its way still counts."""
    tick: float = 1
    hello: float = 5
    """How long each step of joining may take."""
    closing: float = 2
    """How long a closing link may take to deliver what it holds."""
    silence: float = 3.5
    """How long a guest hears nothing before it connects again: three missed ticks."""
    retry: float = 0.5
    outage: float = 30
    """How long a guest tries to reconnect before it shows its own words. It goes on trying."""
    seats: int = 400
    waiting: int = 500
    """How many connections may be open without a seat."""
    wrong_words: int = 300
    """How many wrong words are kept for each player. Further ones are only judged."""
    guesses_a_second: float = 5
    wrong_codes_a_second: float = 10
    burst: int = 20
    message: int = 1024
    """The longest message from a guest."""
    received_in_a_tick: int = 128 * 1024
    queued: int = 64 * 1024
    """How much may wait to be sent to one guest, beyond its latest snapshot."""
    host_message: int = 8 * 1024 * 1024
    """The longest message from a host."""


class RateLimit:
    """A rate limit, which allows `burst` actions at once and then `a_second` each second."""

    def __init__(self, a_second: float, burst: int, now: Now) -> None:
        self._interval = 1 / a_second
        self._burst_seconds = (burst - 1) * self._interval
        self._now = now
        self._spent_until = now()

    @property
    def wait(self) -> float:
        """The seconds until one more action is allowed."""
        return max(self._spent_until - self._burst_seconds - self._now(), 0.0)

    def spend(self) -> None:
        """Count one action against the limit."""
        self._spent_until = max(self._spent_until, self._now()) + self._interval
