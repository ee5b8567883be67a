"""Changes to the tables. Each is a snapshot, which another thread may write while play goes on."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from boggle_tui.boards.daily import daily_name
from boggle_tui.coach.summary import Summary, summarise
from boggle_tui.play.round import Round
from boggle_tui.store.documents import keeping_later_fields, to_document
from boggle_tui.store.summaries import to_text

Change = Callable[[sqlite3.Connection], object]

_SAVE_ROUND = """
    INSERT INTO rounds (number, id, board, daily, finished, elapsed, document)
    VALUES (:number, :id, :board, :daily, :finished, :elapsed, :document)
    ON CONFLICT (id) DO UPDATE
    SET daily = excluded.daily, finished = excluded.finished, elapsed = excluded.elapsed,
        document = excluded.document
"""
_DOCUMENT = "SELECT document FROM rounds WHERE id = ?"
_FIRST_TRY = "SELECT id FROM rounds WHERE daily = ? ORDER BY number LIMIT 1"
_SAVE_SUMMARY = "INSERT OR REPLACE INTO summaries SELECT number, ? FROM rounds WHERE id = ?"


class RoundRow(NamedTuple):
    """A round as the values of its rows in the `rounds` and `summaries` tables."""

    id: str
    board: str
    daily: str | None
    finished: bool
    elapsed: float
    document: str
    summary: str
    """The summary as JSON. It is empty until the round is finished."""
    number: int | None = None
    """The round's place in the history. With none, a new round comes last."""
    as_replay: "RoundRow | None" = None
    """What a try at a daily is stored as if it turns out not to be the first."""

    @classmethod
    def of(cls, round: Round) -> "RoundRow":
        return cls(
            id=round.id,
            board=str(round.tray),
            daily=daily_name(round.day, round.language) if round.day and round.daily_try else None,
            finished=round.finished,
            elapsed=round.clock.elapsed,
            document=to_document(round),
            summary=to_text(summarise(round)) if round.finished else "",
            as_replay=cls.of(replace(round, origin="replay")) if round.daily_try else None,
        )

    def write(self, connection: sqlite3.Connection) -> None:
        """Insert or update the round, and its summary if it is finished.

        A try at a daily board is stored as a replay if another round is already that day's first
        try.
        """
        # A game that could not read the history when it dealt has not seen the first try.
        first_try = connection.execute(_FIRST_TRY, (self.daily,)).fetchone()
        if self.as_replay and first_try not in (None, (self.id,)):
            self.as_replay._replace(number=self.number).write(connection)
            return
        values = self._asdict()
        if replaced := connection.execute(_DOCUMENT, (self.id,)).fetchone():
            values["document"] = keeping_later_fields(self.document, replaced[0])
        connection.execute(_SAVE_ROUND, values)
        if self.finished:
            connection.execute(_SAVE_SUMMARY, (self.summary, self.id))


def clock_change(round_id: str, elapsed: float) -> Change:
    """The change to the database that sets the seconds played of a round."""
    return _statement("UPDATE rounds SET elapsed = ? WHERE id = ?", elapsed, round_id)


def summary_change(summary: Summary) -> Change:
    return _statement(_SAVE_SUMMARY, to_text(summary), summary.id)


def setting_change(name: object, value: object) -> Change:
    return _statement("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)


def removal_change(round_id: str) -> Change:
    """The change to the database that deletes a round."""
    return _statement("DELETE FROM rounds WHERE id = ?", round_id)


def _statement(sql: str, *values: object) -> Change:
    return lambda connection: connection.execute(sql, values)
