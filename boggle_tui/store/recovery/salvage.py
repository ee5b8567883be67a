"""Replacing a damaged file with a new one that holds whatever could be read from it."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from itertools import count, starmap
from pathlib import Path
from typing import NamedTuple

from boggle_tui.play.clock import Clock
from boggle_tui.store.checks import DECODE_ERRORS, is_amount, is_text
from boggle_tui.store.documents import from_document
from boggle_tui.store.recovery.pages import Pages, RowValues
from boggle_tui.store.rows import RoundRow, setting_change
from boggle_tui.store.schema import migrate

_ELAPSED_COLUMN = 5


class Salvage(NamedTuple):
    """The result of replacing a damaged file: where it is kept, and how many rounds were saved."""

    original: Path
    """Where the damaged file is kept."""
    rounds: int


def salvage(path: Path) -> Salvage:
    """Replace a damaged database with its readable rounds and settings, and keep a copy of it.

    It returns the copy's path and the number of rounds saved, and raises `OSError` if the file
    changes meanwhile. One rename replaces the file, so a failure loses nothing. No connection may
    be open, as Windows refuses that rename while there is one.
    """
    state, data = _state(path), path.read_bytes()
    fresh = Path(f"{path}.salvage-{os.urandom(4).hex()}")
    # Each step adds the way to undo it. Only a failure runs those, as success drops them all.
    with ExitStack() as undo:
        undo.callback(fresh.unlink, missing_ok=True)
        rounds = _build(fresh, list(Pages(data).records()))
        original = _unused_name(path)
        with original.open("xb") as copy:
            undo.callback(original.unlink)
            copy.write(data)
            copy.flush()
            os.fsync(copy.fileno())
        for private in (fresh, original):
            private.chmod(path.stat().st_mode)
        if _state(path) != state:
            raise OSError(errno.EBUSY, "another game is using it")
        # SQLite would play the old file's journal back into the new one.
        if (journal := Path(f"{path}-journal")).exists():
            moved = journal.rename(f"{original}-journal")
            undo.callback(moved.rename, journal)
        fresh.replace(path)
        undo.pop_all()
    return Salvage(original, rounds)


def damaged_copies(path: Path) -> list[Path]:
    """The damaged files that still lie beside the database, oldest first."""
    kept = path.parent.glob(f"{path.name}.damaged-*")
    return sorted(one for one in kept if not one.name.endswith("-journal"))


def _build(path: Path, records: list[tuple[int, RowValues]]) -> int:
    """Make a new database of the settings and rounds among the records, and count its rounds."""
    settings = [values for _, values in records if len(values) == 2 and all(map(is_text, values))]
    rows = _latest(row for number, values in records for row in _sound_round(number, values))
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        migrate(connection)
        with connection:
            connection.execute("BEGIN")
            for change in (*starmap(setting_change, settings), *(row.write for row in rows)):
                change(connection)
    return len(rows)


def _sound_round(number: int, values: RowValues) -> Iterator[RoundRow]:
    """Yield the round that a salvaged row holds, if it holds an undamaged one."""
    for document in (text for text in values if isinstance(text, str) and '"faces"' in text):
        elapsed = values[_ELAPSED_COLUMN] if len(values) > _ELAPSED_COLUMN else None
        clock = Clock(time.monotonic, float(elapsed or 0) if is_amount(elapsed) else 0.0)
        with suppress(*DECODE_ERRORS):
            row = RoundRow.of(from_document(document, clock))
            # The document as it was, with any fields that a later release added.
            yield row._replace(document=document, number=number)


def _latest(rows: Iterable[RoundRow]) -> list[RoundRow]:
    """The most advanced copy of each round, in the history's order.

    Old copies turn up where the list of free pages is lost. Where two rounds have one row number,
    the less advanced loses its number and goes last.
    """
    by_progress = sorted(rows, key=lambda row: (row.finished, len(row.document), row.elapsed))
    by_id = {row.id: row for row in by_progress}
    by_number = {row.number: row for row in by_progress if by_id[row.id] is row}
    displaced = [row for row in by_id.values() if by_number[row.number] is not row]
    in_order = sorted(by_number.values(), key=lambda row: row.number or 0)
    return [*in_order, *(row._replace(number=None) for row in displaced)]


def _unused_name(path: Path) -> Path:
    stem = f"{path}.damaged-{datetime.now():%Y%m%d-%H%M%S}"
    names = (Path(f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _state(path: Path) -> tuple[int, int, int]:
    """A value that changes when the file is written or replaced."""
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns
