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
_HEAD_START = 0.01
_RETRY_SECONDS = 0.5
_FAILURES_WAITED_FOR = 3


class Writer:
    """It runs while anything is owed, and tries again for as long as the disk refuses."""

    def __init__(self, database: Database, claims: Claims) -> None:
        self._database = database
        self._claims = claims
        # It guards what follows, and is never held while the disk is at work.
        self._state = threading.Condition()
        self._owed: dict[Key, Change] = {}
        self._due = False
        self._running = False
        self._failures = 0
        self._hurry_until = 0

    def enqueue(self, changes: dict[Key, Change], *, urgent: bool = False) -> None:
        """Each takes the place of an unwritten one with its key. Claims are settled afterwards."""
        with self._state:
            self._owed.update(changes)
            self._due = True
            if not self._running:
                self._running = True
                # A daemon, so that a disk that hangs can't keep the program from ending.
                threading.Thread(target=self._run, name="history", daemon=True).start()
                self._state.wait_for(lambda: not self._running, _HEAD_START if urgent else 0)

    def owes(self, round_id: str) -> bool:
        with self._state:
            return ("round", round_id) in self._owed or ("clock", round_id) in self._owed

    def wait(self, seconds: float) -> bool:
        """Whether all is written. It gives up sooner on a disk that keeps refusing."""
        with self._state:
            self._hurry_until = self._failures + _FAILURES_WAITED_FOR
            self._state.notify_all()
            self._state.wait_for(lambda: not (self._running and self._hurried()), seconds)
            return not self._owed

    def give_up(self) -> None:
        with self._state:
            self._owed.clear()

    def _run(self) -> None:
        while (batch := self._next_batch()) is not None:
            # A round is claimed before another game can see it.
            self._claims.take_wanted()
            if not batch or self._database.write(batch.values()):
                self._strike_off(batch)
            else:
                self._rest()
            self._claims.settle(self.owes)

    def _next_batch(self) -> dict[Key, Change] | None:
        with self._state:
            if self._due or self._owed:
                self._due = False
                return dict(self._owed)
            self._running = False
            self._state.notify_all()
            return None

    def _strike_off(self, written: dict[Key, Change]) -> None:
        with self._state:
            owed = self._owed.items()
            self._owed = {key: change for key, change in owed if written.get(key) is not change}

    def _rest(self) -> None:
        with self._state:
            self._failures += 1
            self._state.notify_all()
            self._state.wait_for(self._hurried, _RETRY_SECONDS)

    def _hurried(self) -> bool:
        return self._failures < self._hurry_until
