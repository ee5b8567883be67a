"""The SQLite file, and what to do when it is held, damaged, newer than us or can't be written."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Collection
from contextlib import closing
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from boggle_tui.store.recovery.salvage import Salvage, salvage
from boggle_tui.store.rows import Change
from boggle_tui.store.schema import MIGRATIONS, has_our_tables, migrate, version

FILE_NAME = "boggle.sqlite3"

_Work = Callable[[sqlite3.Connection], list[Any]]

# Seconds to wait for a lock. A game's reads happen on a key, and its writes in the background.
_BLOCKING_WAIT = 3.0
_WRITE_WAIT = 1.0
_LAUNCH_WAIT = 0.5
_READ_WAIT = 0.1
_READ_WAIT_AFTER_FAILURE = 0.02
_POLL = 0.005
_BETWEEN_SALVAGES = 30.0
# Checking a larger file whole would delay the launch. Its damage is met when it is read.
_LARGEST_CHECKED = 2_000_000
_HEADER_BYTES = 100

_LOCKED = "database is locked"
_CORRUPT = "database disk image is malformed"
# How SQLite's messages start. Python 3.10 does not give their codes.
_DAMAGE = (_CORRUPT, "malformed database schema", "file is not a database", "unsupported file")
_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)


def data_folder() -> Path:
    """The folder of the player's data: `BOGGLE_TUI_HOME`, or else the platform's usual one."""
    if home := os.environ.get("BOGGLE_TUI_HOME"):
        return Path(os.path.expanduser(home)).absolute()
    return user_data_path("boggle-tui", appauthor=False)


class Database:
    """Reads and writes the SQLite file. A failure sets `read_error` or `write_error`.

    It never raises. Threads take turns, and each use has a connection of its own. So nothing holds
    the file between uses, and none of our connections is open when a damaged file is replaced.
    """

    def __init__(self, folder: Path, *, blocking: bool = False) -> None:
        self.path = folder / FILE_NAME
        self.read_error = ""
        self.write_error = ""
        self.salvaged: Salvage | None = None
        self._blocking = blocking
        self._in_use = threading.Lock()
        self._read_wait = _READ_WAIT
        self._checked: tuple[object, ...] = ()
        self._next_salvage = time.monotonic()

    def read(
        self, query: str, *values: object, has_fallback: bool = False, at_launch: bool = False
    ) -> list[Any] | None:
        """The query's rows, or None if it fails, in which case `read_error` says why.

        With `has_fallback`, a locked file sets no error. With `at_launch`, it waits longer for a
        locked file. A blocking database ignores both.
        """
        in_a_game = _LAUNCH_WAIT if at_launch else self._read_wait
        wait = _BLOCKING_WAIT if self._blocking else in_a_game
        try:
            rows = self._use(lambda connection: connection.execute(query, values).fetchall(), wait)
        except _FAILURES as error:
            self._read_wait = _READ_WAIT_AFTER_FAILURE
            if self._blocking or not (has_fallback and _cause(error) == _LOCKED):
                self.read_error = _cause(error)
            return None
        self._read_wait = _READ_WAIT
        self._forget_read_error()
        return rows

    def write(self, changes: Collection[Change]) -> bool:
        """Make all the changes in one transaction, and return whether that succeeded.

        If it did not, `write_error` says why.
        """

        def transaction(connection: sqlite3.Connection) -> list[Any]:
            with connection:
                connection.execute("BEGIN EXCLUSIVE")
                return [change(connection) for change in changes]

        try:
            self._use(transaction, _WRITE_WAIT)
        except _FAILURES as error:
            self.write_error = _cause(error)
            return False
        self.write_error = ""
        self._forget_read_error()
        return True

    def _forget_read_error(self) -> None:
        # A game moves on, but a listing or an export stays incomplete.
        if not self._blocking:
            self.read_error = ""

    def _use(self, work: _Work, wait: float) -> list[Any]:
        """The result of running `work` on a connection. It raises if that fails.

        It retries for `wait` seconds while the file is locked, and replaces a damaged file. We
        poll, because SQLite's own waiting would keep our other thread and other games out.
        """
        deadline = time.monotonic() + wait
        while self._in_use.acquire(timeout=max(deadline - time.monotonic(), 0)):
            try:
                return self._run_or_salvage(work)
            except sqlite3.OperationalError as error:
                if _cause(error) != _LOCKED or time.monotonic() >= deadline:
                    raise
            finally:
                self._in_use.release()
            time.sleep(_POLL)
        raise sqlite3.OperationalError(_LOCKED)

    def _run_or_salvage(self, work: _Work) -> list[Any]:
        """The result of `work`. If the file proves damaged, it is salvaged and `work` run again."""
        inode = self._inode()
        try:
            return self._run_connected(work)
        except _FAILURES as error:
            if not _cause(error).startswith(_DAMAGE) or time.monotonic() < self._next_salvage:
                raise
        self._salvage(inode)
        return self._run_connected(work)

    def _salvage(self, inode: int | None) -> None:
        """Replace the damaged file, which had that inode, with what can be read from it.

        Raises `sqlite3.OperationalError` if it can't be replaced. If another game has already
        replaced it, a game carries on in the new file, but a blocking store raises, so that an
        export fails.
        """
        try:
            if self._inode() == inode:
                self.salvaged = salvage(self.path)
                return
        except _FAILURES as error:
            if self._inode() == inode:
                self._next_salvage = time.monotonic() + _BETWEEN_SALVAGES
                message = f"it is damaged, and can't be replaced: {_cause(error)}"
                raise sqlite3.OperationalError(message) from error
        if self._blocking:
            raise sqlite3.OperationalError("it was damaged, and another game has just replaced it")

    def _run_connected(self, work: _Work) -> list[Any]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, timeout=0, isolation_level=None)) as connection:
            # One bad byte in one row must not fail the query that reads the others.
            connection.text_factory = lambda text: text.decode(errors="replace")
            if self._checked != self._identity(connection):
                self._check(connection)
            connection.execute("PRAGMA synchronous = NORMAL")
            if version(connection) < len(MIGRATIONS):
                migrate(connection)
            return work(connection)

    def _check(self, connection: sqlite3.Connection) -> None:
        """Raise an SQLite error if the file is damaged, or is from a later release."""
        # In one transaction, or a game that is making the tables could seem to have spoiled them.
        with connection:
            connection.execute("BEGIN")
            if version(connection) > len(MIGRATIONS):
                raise sqlite3.NotSupportedError("the history is from a newer boggle-tui")
            if not has_our_tables(connection) or not self._pages_are_sound(connection):
                raise sqlite3.DatabaseError(_CORRUPT)
            self._checked = self._identity(connection)

    def _pages_are_sound(self, connection: sqlite3.Connection) -> bool:
        size = self.path.stat().st_size
        # SQLite takes a file of one byte for an empty one.
        if 0 < size < _HEADER_BYTES:
            return False
        too_large = not self._blocking and size > _LARGEST_CHECKED
        return too_large or connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]

    def _identity(self, connection: sqlite3.Connection) -> tuple[object, ...]:
        """A value that changes when the file is replaced or its schema is altered."""
        alterations = connection.execute("PRAGMA schema_version").fetchone()
        return self._inode(), alterations, version(connection)

    def _inode(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None


def _cause(error: Exception) -> str:
    """The error's reason as a short text."""
    # Python can't decode a message that quotes a damaged schema. 3.10 then leaves it empty.
    if isinstance(error, UnicodeDecodeError):
        return error.object.decode(errors="replace")
    if type(error) is sqlite3.DatabaseError and not error.args:
        return _CORRUPT
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error)
