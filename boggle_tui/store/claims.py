"""Which rounds are live in a running game."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


class Claims:
    """A claim is a lock on an empty file, which the system drops however the process ends.

    SQLite takes the lock, as it knows how to on every platform. The game says which rounds it
    wants, which costs nothing. Taking and settling touch the disk, from either thread.
    """

    def __init__(self, folder: Path) -> None:
        self.wanted: set[str] = set()
        self._folder = folder
        self._held: dict[str, sqlite3.Connection] = {}
        self._to_take: set[str] = set()
        self._over: set[str] = set()
        self._changing = threading.Lock()

    def want(self, round_id: str) -> None:
        self.wanted.add(round_id)
        self._to_take.add(round_id)

    def take_wanted(self) -> None:
        """Even one that was let go meanwhile: its last change may be yet to come."""
        while self._to_take:
            self.take(self._to_take.pop())

    def take(self, round_id: str) -> bool:
        """False when another game holds it. Where no lock can be made, nobody holds one."""
        with self._changing:
            return round_id in self._held or self._lock(round_id)

    def retire(self, round_id: str) -> None:
        """No game will want the round again."""
        self._over.add(round_id)
        self.wanted.discard(round_id)

    def settle(self, is_owed: Callable[[str], bool]) -> None:
        """Let go of each unwanted round, once the next game would find it up to date."""
        with self._changing:
            for round_id in list(self._held):
                if round_id not in self.wanted and not is_owed(round_id):
                    self._held.pop(round_id).close()
            # While a round can still be claimed its file stays: two games could otherwise
            # each lock a file of that name.
            for round_id in self._over.difference(self._held):
                if not is_owed(round_id):
                    self._over.remove(round_id)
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
