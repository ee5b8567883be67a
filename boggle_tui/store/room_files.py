"""The files in which hosted rooms outlive their process. They hold secrets, and so are private."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

_ENDING = ".room"
# The lock is held until the file is closed. A write survives the process at once, and waits for
# the disk only now and then.
_SETUP = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS entries (number INTEGER PRIMARY KEY, entry BLOB NOT NULL);
    COMMIT;
"""
# Python can't decode a message that quotes a damaged schema.
_FAILURES = (sqlite3.Error, OSError, UnicodeError)
_ADD = "INSERT INTO entries (entry) VALUES (?)"


class RoomFile:
    """One room's list of entries, in a SQLite file that no other process can use meanwhile.

    It never raises: a failure sets `error`, and nothing more is added until `restart` succeeds.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.error = ""
        self._connection: sqlite3.Connection | None = None

    @property
    def in_use(self) -> bool:
        """Whether the last failure was that another process holds the file."""
        return "locked" in self.error

    def entries(self) -> list[bytes]:
        """Every entry in order, or [] if the file can't be read, in which case `error` says why."""
        try:
            rows = self._open().execute("SELECT entry FROM entries ORDER BY number").fetchall()
        except _FAILURES as error:
            self.error = str(error)
            return []
        return [entry for (entry,) in rows]

    def restart(self, entry: bytes) -> None:
        """Replace all the entries with this one, wholly or not at all.

        Success clears `error`, and a failure sets it.
        """
        try:
            with self._open() as connection:
                connection.execute("DELETE FROM entries")
                connection.execute(_ADD, (entry,))
            self.error = ""
        except _FAILURES as error:
            self.error = str(error)

    def add(self, entry: bytes) -> None:
        if self.error:
            return
        try:
            with self._open() as connection:
                connection.execute(_ADD, (entry,))
        except _FAILURES as error:
            self.error = str(error)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def delete(self) -> None:
        self.close()
        for path in (self.path, Path(f"{self.path}-wal")):
            with suppress(OSError):
                path.unlink()

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.parent.mkdir(parents=True, exist_ok=True)
            self.path.parent.mkdir(mode=0o700, exist_ok=True)
            # Not `touch` on a file that is there: closing it would drop this process's lock.
            if not self.path.exists():
                self.path.touch(mode=0o600)
            connection = sqlite3.connect(self.path, timeout=0)
            try:
                connection.executescript(_SETUP)
            except _FAILURES:
                connection.close()
                raise
            self._connection = connection
        return self._connection


def new_room_file(folder: Path) -> RoomFile:
    return RoomFile(folder / f"{os.urandom(8).hex()}{_ENDING}")


def room_files(folder: Path) -> list[RoomFile]:
    return [RoomFile(path) for path in sorted(folder.glob(f"*{_ENDING}"))]
