"""The thread that writes, so that no key waits for the disk."""

import threading
from typing import Literal

from boggle_tui.store.claims import Claims
from boggle_tui.store.database import Database
from boggle_tui.store.rows import Change

Key = tuple[Literal["round", "clock", "summary", "setting"], str]
"""What a change is to: a part of the round with that id, or the setting of that name."""

# Less than a frame. A sound disk has a guess before the screen shows it, where the thread would
# otherwise get few turns while the screen is drawn. A thread that is behind is not waited for.
_URGENT_WAIT = 0.01
_RETRY_SECONDS = 0.5
_FAILURES_WAITED_FOR = 3


class Writer:
    """Writes queued changes on a background thread, and retries while the disk refuses."""

    def __init__(self, database: Database, claims: Claims) -> None:
        self._database = database
        self._claims = claims
        # It guards what follows, and is never held while the disk is at work.
        self._state = threading.Condition()
        self._pending: dict[Key, Change] = {}
        self._due = False
        self._running = False
        self._failures = 0
        # The count of failures at which `wait` gives up.
        self._awaited_until = 0

    def enqueue(self, changes: dict[Key, Change], *, urgent: bool = False) -> None:
        """Queue changes, each in place of any unwritten one with its key.

        With `urgent`, it waits up to 10 ms for the write, unless the thread was already busy.
        """
        with self._state:
            self._pending.update(changes)
            self._due = True
            if not self._running:
                self._running = True
                # A daemon, so that a disk that hangs can't keep the program from ending.
                threading.Thread(target=self._run, name="history", daemon=True).start()
                self._state.wait_for(lambda: not self._running, _URGENT_WAIT if urgent else 0)

    def unlock_unwanted(self) -> None:
        """Have the thread unlock the rounds that this game no longer wants, after any writes."""
        # It does so after every batch, even an empty one.
        self.enqueue({})

    def has_pending(self, round_id: str) -> bool:
        """Whether a change to that round or its clock is waiting to be written."""
        with self._state:
            return ("round", round_id) in self._pending or ("clock", round_id) in self._pending

    def wait(self, seconds: float) -> bool:
        """Wait up to `seconds` for the queue to be written, and return whether it was.

        It gives up sooner on a disk that keeps refusing.
        """
        with self._state:
            self._awaited_until = self._failures + _FAILURES_WAITED_FOR
            self._state.notify_all()
            self._state.wait_for(lambda: not (self._running and self._is_awaited()), seconds)
            return not self._pending

    def drop_pending(self) -> None:
        with self._state:
            self._pending.clear()

    def _run(self) -> None:
        while (batch := self._next_batch()) is not None:
            # A round is claimed before another game can see it.
            self._claims.take_wanted()
            if not batch or self._database.write(batch.values()):
                self._remove_written(batch)
            else:
                self._wait_to_retry()
            self._claims.release_unwanted(self.has_pending)

    def _next_batch(self) -> dict[Key, Change] | None:
        """The changes to write next, or None if there is nothing to do, which ends the thread."""
        with self._state:
            if self._due or self._pending:
                self._due = False
                return dict(self._pending)
            self._running = False
            self._state.notify_all()
            return None

    def _remove_written(self, written: dict[Key, Change]) -> None:
        with self._state:
            # A change that took the place of a written one meanwhile stays queued.
            pending = self._pending.items()
            self._pending = {
                key: change for key, change in pending if written.get(key) is not change
            }

    def _wait_to_retry(self) -> None:
        with self._state:
            self._failures += 1
            self._state.notify_all()
            self._state.wait_for(self._is_awaited, _RETRY_SECONDS)

    def _is_awaited(self) -> bool:
        """Whether `wait` wants more tries, which then follow each other without a pause."""
        return self._failures < self._awaited_until
