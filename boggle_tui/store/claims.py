"""Locks that keep two running games from resuming the same round."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


class Claims:
    """The locks by which this game keeps other running games from resuming its rounds.

    A lock ends with the process. SQLite takes it on an empty file, as it knows how to on every
    platform. `want` costs nothing. Taking and releasing a lock touch the disk, from either thread.
    """

    def __init__(self, folder: Path) -> None:
        self.wanted: set[str] = set()
        self._folder = folder
        self._held: dict[str, sqlite3.Connection] = {}
        self._to_take: set[str] = set()
        self._retired: set[str] = set()
        self._changing = threading.Lock()

    def want(self, round_id: str) -> None:
        """Ask for the round to be locked by the next `take_wanted`, and kept locked."""
        self.wanted.add(round_id)
        self._to_take.add(round_id)

    def take_wanted(self) -> None:
        """Lock each round given to `want` since the last call, even if it is no longer wanted."""
        while self._to_take:
            self.take(self._to_take.pop())

    def take(self, round_id: str) -> bool:
        """Lock the round, and return whether this game may play it: False if another holds it.

        Where the disk allows no lock at all, it returns True.
        """
        with self._changing:
            return round_id in self._held or self._lock(round_id)

    def retire(self, round_id: str) -> None:
        """Mark a finished or discarded round, so that its lock file is deleted once released."""
        self._retired.add(round_id)
        self.wanted.discard(round_id)

    def release_unwanted(self, has_pending: Callable[[str], bool]) -> None:
        """Unlock each round that is no longer wanted and has no change waiting to be written.

        The lock files of finished and discarded rounds are then deleted.
        """
        with self._changing:
            for round_id in list(self._held):
                if round_id not in self.wanted and not has_pending(round_id):
                    self._held.pop(round_id).close()
            # While a round can still be claimed its file stays: two games could otherwise
            # each lock a file of that name.
            for round_id in self._retired.difference(self._held):
                if not has_pending(round_id):
                    self._retired.remove(round_id)
                    with suppress(OSError):
                        self._file(round_id).unlink()

    def _lock(self, round_id: str) -> bool:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(
                self._file(round_id), timeout=0, isolation_level=None, check_same_thread=False
            )
        except (sqlite3.Error, OSError):
            return True
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            return "locked" not in str(error)
        self._held[round_id] = lock
        return True

    def _file(self, round_id: str) -> Path:
        return self._folder / f"{Path(round_id).name}.lock"
