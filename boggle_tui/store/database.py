"""The SQLite file, and what to do when it is damaged, newer than us or can't be written."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from boggle_tui.store.schema import MIGRATIONS, migrate, version

FILE_NAME = "boggle.sqlite3"

Statement = tuple[str, Sequence[object]]

_WAIT_MS = 3000
# Once a write has failed, waiting that long for each retry would freeze the game.
_RETRY_WAIT_MS = 50
# Checking a larger file whole would delay the launch. Its damage is met when it is read.
_LARGEST_CHECKED = 2_000_000
_SIGNS_OF_A_LOST_SCHEMA = (
    *("no such ", "has no column", "does not match any", "already exists"),
    *("malformed", "unsupported file format"),
)


def data_folder() -> Path:
    if home := os.environ.get("BOGGLE_TUI_HOME"):
        return Path(os.path.expanduser(home)).absolute()
    return user_data_path("boggle-tui", appauthor=False)


class Database:
    """Never raises: a read that fails gives no rows, and `trouble` says what is wrong."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.trouble = ""
        """Why nothing can be saved just now."""
        self.set_aside: Path | None = None
        """Where a damaged file was put."""
        self._connection: sqlite3.Connection | None = None
        self._opened_inode: int | None = None

    def read(self, query: str, *values: object) -> list[Any]:
        return self._attempt(lambda connection: connection.execute(query, values).fetchall()) or []

    def write(self, statements: Sequence[Statement]) -> bool:
        def transaction(connection: sqlite3.Connection) -> list[Any]:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return [connection.execute(*statement) for statement in statements]

        if self._attempt(transaction) is None:
            return False
        self.trouble = ""
        return True

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _attempt(self, work: Callable[[sqlite3.Connection], list[Any]]) -> list[Any] | None:
        try:
            try:
                return work(self._connect())
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if not _is_damage(error):
                    raise
                self._put_aside()
                return work(self._connect())
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            self.trouble = error.strerror or "" if isinstance(error, OSError) else str(error)
            return None

    def _connect(self) -> sqlite3.Connection:
        # Another game may have put the file aside since we opened it.
        if self._connection is None or self._inode() != self._opened_inode:
            self.close()
            self._connection = self._open()
        self._connection.execute(f"PRAGMA busy_timeout = {self._wait_ms()}")
        return self._connection

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(
            self.path, timeout=self._wait_ms() / 1000, isolation_level=None
        )
        # One bad byte in one row must not fail the query that reads the others.
        connection.text_factory = lambda text: text.decode(errors="replace")
        self._opened_inode = self._inode()
        try:
            self._prepare(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        if version(connection) > len(MIGRATIONS):
            raise sqlite3.NotSupportedError("the history is from a newer boggle-tui")
        small = self.path.stat().st_size <= _LARGEST_CHECKED
        if small and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("damaged")
        connection.execute("PRAGMA synchronous = NORMAL")
        if version(connection) < len(MIGRATIONS):
            migrate(connection)

    def _wait_ms(self) -> int:
        return _RETRY_WAIT_MS if self.trouble else _WAIT_MS

    def _inode(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _put_aside(self) -> None:
        self.close()
        if self._inode() != self._opened_inode:
            return
        stem = f"{self.path}.damaged-{datetime.now():%Y%m%d-%H%M%S}"
        names = (Path(f"{stem}-{number}") for number in count(1))
        self.set_aside = self.path.rename(next(name for name in names if not name.exists()))
        if (journal := Path(f"{self.path}-journal")).exists():
            journal.rename(f"{self.set_aside}-journal")


def _is_damage(error: Exception) -> bool:
    # Corruption has no subclass of its own; a full, locked or read-only disk has.
    corrupt = type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)
    return corrupt or any(sign in str(error) for sign in _SIGNS_OF_A_LOST_SCHEMA)
