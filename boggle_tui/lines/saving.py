"""Keeping the round and its clock when a game in lines is cut off as it waits for input."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from boggle_tui.session.history import History
from boggle_tui.session.turn import Turn

# Windows has no SIGHUP.
_SIGNALS = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP")]
_TICK_SECONDS = 0.25


@contextmanager
def saving_on_signals(history: History) -> Iterator[None]:
    """While the block runs, make SIGTERM and SIGHUP save the game before they end the process."""
    # One that is ignored, as under nohup, stays so.
    fatal = [one for one in _SIGNALS if signal.getsignal(one) is signal.SIG_DFL]
    received: list[int] = []

    def handle_with(handler: signal.Handlers | Callable[[int, object], None]) -> None:
        for one in fatal:
            signal.signal(one, handler)

    def unwind(number: int, _frame: object) -> None:
        handle_with(signal.SIG_IGN)
        received.append(number)
        raise SystemExit

    handle_with(unwind)
    try:
        yield
    except (SystemExit, OSError):
        # A terminal that closes fails the read first, and its SIGHUP must not cut the write short.
        handle_with(signal.SIG_IGN)
        history.wait_for_writes()
        raise
    finally:
        handle_with(signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])


@contextmanager
def ticking(turn: Turn) -> Iterator[None]:
    """While the block runs, tick the turn from a thread, so that it goes on being saved.

    The block itself must not use the turn.
    """
    done = Event()

    def tick() -> None:
        while not done.wait(_TICK_SECONDS):
            turn.tick()

    thread = Thread(target=tick, name="clock", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
