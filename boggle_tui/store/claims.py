"""Which rounds are live in a running game."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Claims:
    """A claim is a lock on an empty file, which the system drops however the process ends.

    SQLite takes the lock, as it knows how to on every platform.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, sqlite3.Connection] = {}

    def claim(self, round_id: str) -> bool:
        """False when another game holds it. Where no lock can be made, nobody holds one."""
        if round_id in self._held:
            return True
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(self._file(round_id), timeout=0, isolation_level=None)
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

    def release(self, round_id: str, *, for_good: bool = False) -> None:
        if lock := self._held.pop(round_id, None):
            lock.close()
        # While the round can still be claimed its file stays: two games could otherwise
        # each lock a file of that name.
        if for_good:
            with suppress(OSError):
                self._file(round_id).unlink()

    def release_all(self, keeping: str | None = None) -> None:
        for round_id in self._held.keys() - {keeping}:
            self.release(round_id)

    def _file(self, round_id: str) -> Path:
        return self._folder / f"{Path(round_id).name}.lock"
