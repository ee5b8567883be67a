"""Settings and rounds, in and out of the database."""

import json
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from boggle_tui.coach.progress import Summary, summarise
from boggle_tui.engine import Tray
from boggle_tui.engine.errors import printable
from boggle_tui.play.clock import Clock, Now
from boggle_tui.play.round import Round
from boggle_tui.play.wording import counted
from boggle_tui.store.claims import Claims
from boggle_tui.store.database import Database, Statement, data_folder
from boggle_tui.store.documents import from_document, to_document

_Decoded = TypeVar("_Decoded")

_SAVE_ROUND = """
    INSERT INTO rounds (id, board, daily, finished, elapsed, document) VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE
    SET finished = excluded.finished, elapsed = excluded.elapsed, document = excluded.document
"""
_SAVE_SUMMARY = "INSERT OR REPLACE INTO summaries SELECT number, ? FROM rounds WHERE id = ?"
_ROUNDS = "SELECT id, document, elapsed FROM rounds"


class Store:
    def __init__(self, folder: Path | None = None, now: Now = time.monotonic) -> None:
        folder = folder or data_folder()
        self.now = now
        self._database = Database(folder)
        self._claims = Claims(folder / "live")
        self._unsaved: dict[str, Round] = {}
        self._unreadable: set[object] = set()

    @property
    def trouble(self) -> str:
        """Why the database can't be used just now, if it can't."""
        return printable(
            self._database.trouble and f"{self._database.trouble} ({self._database.path})"
        )

    @property
    def notice(self) -> str:
        """What the player should know about saving, if anything."""
        if self.trouble:
            return f"Can't save: {self.trouble}"
        if aside := self._database.set_aside:
            return printable(f"The history was damaged, and is set aside as {aside}")
        damaged = counted(len(self._unreadable), "damaged round")
        return f"Left out {damaged} of the history" if self._unreadable else ""

    def close(self) -> None:
        self._flush()
        for never_saved in self._unsaved:
            self._claims.release(never_saved, for_good=True)
        self._claims.release_all()
        self._database.close()

    def settings(self) -> dict[str, str]:
        return dict(self._database.read("SELECT name, value FROM settings"))

    def save_settings(self, changes: Mapping[str, str]) -> None:
        replace = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        self._database.write([(replace, change) for change in changes.items()])

    def save(self, round: Round) -> None:
        """A round that can't be written now goes in with the next that can."""
        if not round.finished:
            self._claims.claim(round.id)
        self._unsaved[round.id] = round
        self._flush()

    def save_clock(self, round: Round) -> None:
        if round.id in self._unsaved:
            self._flush()
        else:
            update = "UPDATE rounds SET elapsed = ? WHERE id = ?"
            self._database.write([(update, (round.clock.elapsed, round.id))])

    def discard(self, round: Round) -> None:
        self._unsaved.pop(round.id, None)
        self._database.write([("DELETE FROM rounds WHERE id = ?", (round.id,))])
        self._claims.release(round.id, for_good=True)

    def claim_unfinished(self, daily: date | None = None) -> Round | None:
        """The latest round that was left unfinished, and that no running game holds."""
        rows = self._database.read(
            "SELECT id, daily FROM rounds WHERE NOT finished ORDER BY number DESC"
        )
        claimed = (self._claim(id) for id, day in rows if daily is None or day == str(daily))
        return next(filter(None, claimed), None)

    def release(self, *, keeping: Round | None = None) -> None:
        """Let other games have the rounds that this one claimed and is not going to play."""
        self._claims.release_all(keeping.id if keeping else None)

    def round(self, round_id: str) -> Round | None:
        return next(self._rounds("WHERE id = ?", round_id), None)

    def finished_rounds(self, latest: int = -1) -> Iterator[Round]:
        """Oldest first."""
        numbers = "SELECT number FROM summaries ORDER BY number DESC LIMIT ?"
        return self._rounds(f"WHERE number IN ({numbers}) ORDER BY number", latest)

    def summaries(self) -> list[Summary]:
        """One for each finished round, oldest first."""
        rows = self._database.read("SELECT number, summary FROM summaries ORDER BY number")
        return list(self._decoded(rows, lambda summary: Summary(**json.loads(summary))))

    def daily_rounds(self) -> Iterator[Round]:
        """The first try at each daily board."""
        return self._rounds("WHERE daily IS NOT NULL")

    def has_played(self, tray: Tray) -> bool:
        return bool(self._database.read("SELECT 1 FROM rounds WHERE board = ? LIMIT 1", str(tray)))

    def _claim(self, round_id: str) -> Round | None:
        if not self._claims.claim(round_id):
            return None
        # Read only now: its last holder may have played on, or finished it.
        round = self.round(round_id)
        if round is None or round.finished:
            self._claims.release(round_id, for_good=True)
            return None
        return round

    def _rounds(self, condition: str, *values: object) -> Iterator[Round]:
        rows = self._database.read(f"{_ROUNDS} {condition}", *values)
        return self._decoded(
            rows, lambda text, elapsed: from_document(text, Clock(self.now, elapsed))
        )

    def _decoded(self, rows: Iterable[Any], decode: Callable[..., _Decoded]) -> Iterator[_Decoded]:
        """Damage inside one row is no reason to lose the rest."""
        for key, *columns in rows:
            try:
                yield decode(*columns)
            except (ValueError, LookupError, TypeError, AttributeError):
                self._unreadable.add(key)

    def _flush(self) -> None:
        rounds = list(self._unsaved.values())
        statements = [statement for round in rounds for statement in _statements(round)]
        if statements and self._database.write(statements):
            self._unsaved.clear()
            for round in rounds:
                if round.finished:
                    self._claims.release(round.id, for_good=True)


def _statements(round: Round) -> Iterator[Statement]:
    daily = round.day.isoformat() if round.day and round.daily_try else None
    state = (round.finished, round.clock.elapsed, to_document(round))
    yield _SAVE_ROUND, (round.id, str(round.tray), daily, *state)
    if round.finished:
        yield _SAVE_SUMMARY, (json.dumps(summarise(round)._asdict()), round.id)
