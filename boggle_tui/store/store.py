"""Settings and rounds, in and out of the database."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from boggle_tui.coach.summary import Summary, summarise
from boggle_tui.engine import Tray
from boggle_tui.engine.errors import printable
from boggle_tui.play.clock import Clock, Now
from boggle_tui.play.round import Round
from boggle_tui.store.claims import Claims
from boggle_tui.store.database import Database, data_folder
from boggle_tui.store.documents import from_document
from boggle_tui.store.reader import Reader
from boggle_tui.store.recovery.salvage import Salvage, damaged_copies
from boggle_tui.store.rows import (
    Change,
    RoundRow,
    clock_change,
    removal_change,
    setting_change,
    summary_change,
)
from boggle_tui.store.writer import Key, Writer

_LONGEST_WAIT = 5.0


class Store:
    """The player's settings and rounds, which are written to the database in the background.

    Saving returns at once, and reading sees what was saved here, written yet or not. A `blocking`
    store is for a command that no key waits on: it waits out a lock, and checks the whole file
    however large it is.
    """

    def __init__(
        self, folder: Path | None = None, now: Now = time.monotonic, *, blocking: bool = False
    ) -> None:
        folder = folder or data_folder()
        self.now = now
        self.rooms_folder = folder / "rooms"
        """Where hosted rooms are saved while they are open."""
        self._database = Database(folder, blocking=blocking)
        self._claims = Claims(folder / "live")
        self._writer = Writer(self._database, self._claims)
        self._reader = Reader(self._database, now, self._save_summaries)
        self._saved: dict[str, RoundRow] = {}
        self._discarded: set[str] = set()
        self._settings: dict[str, str] = {}

    @property
    def error(self) -> str:
        """Why the database can't be read or written just now, or "" if nothing is wrong."""
        return self._with_path(self._database.write_error) or self.read_error

    @property
    def read_error(self) -> str:
        return self._with_path(self._database.read_error)

    @property
    def salvaged(self) -> Salvage | None:
        """What was rescued if this run has replaced a damaged file, or None if it has not."""
        return self._database.salvaged

    @property
    def damaged_rows(self) -> list[int]:
        """The row numbers of the stored rounds that were left out as damaged."""
        return sorted(self._reader.left_out)

    @property
    def damaged_files(self) -> list[Path]:
        """The damaged database files that were set aside and still lie in the data folder."""
        return damaged_copies(self._database.path)

    def wait_for_writes(self, seconds: float = _LONGEST_WAIT) -> bool:
        """Wait until all that was saved is on the disk, and return whether it got there.

        If it did not, `error` says why.
        """
        written = self._writer.wait(seconds)
        if not written and not self.error:
            self._database.write_error = "the disk is slow to answer"
        return written

    def close(self) -> None:
        """Unlock every round, and wait for the writes. Any that the disk won't take are dropped."""
        self.release()
        if not self.wait_for_writes():
            self._writer.drop_pending()
            self._claims.release_unwanted(self._writer.has_pending)

    def settings(self) -> dict[str, str]:
        stored = self._reader.settings()
        # A launch starts here, before any key can be held up.
        self._reader.fill_cache()
        return stored | self._settings

    def save_settings(self, changes: Mapping[str, str]) -> None:
        self._settings.update(changes)
        self._writer.enqueue(
            {("setting", name): setting_change(name, changes[name]) for name in changes}
        )

    def save(self, round: Round) -> None:
        """Queue the round to be written. If the disk refuses, it is tried again.

        An unfinished round is locked, so that no other running game resumes it. A finished one is
        unlocked.
        """
        row = RoundRow.of(round)
        self._saved[round.id] = row
        self._discarded.discard(round.id)
        if not round.finished:
            self._claims.want(round.id)
        # The clock too, or an older reading that is still queued would be written after the round.
        clock = clock_change(row.id, row.elapsed)
        changes: dict[Key, Change] = {("round", row.id): row.write, ("clock", row.id): clock}
        self._writer.enqueue(changes, urgent=not round.finished)
        if round.finished:
            self._retire(round.id)

    def save_clock(self, round: Round) -> None:
        elapsed = round.clock.elapsed
        if row := self._saved.get(round.id):
            self._saved[round.id] = row._replace(elapsed=elapsed)
        self._writer.enqueue({("clock", round.id): clock_change(round.id, elapsed)})

    def discard(self, round: Round) -> None:
        self._saved.pop(round.id, None)
        self._discarded.add(round.id)
        self._writer.enqueue({("round", round.id): removal_change(round.id)})
        self._retire(round.id)

    def claim_unfinished(
        self, daily: str | None = None, wanted: Callable[[Round], bool] = lambda round: True
    ) -> Round | None:
        """Lock and return the latest unfinished round that passes `wanted`, or None if none does.

        A round that another running game has locked is passed over. With `daily`, only a try at the
        daily board of that name will do.
        """
        claimed = (self.claim(round.id) for round in self.unfinished_rounds(daily) if wanted(round))
        return next(filter(None, claimed), None)

    def unfinished_rounds(self, daily: str | None = None) -> Iterator[Round]:
        """The unfinished rounds, latest first, or with `daily` the tries at that daily board."""
        latest_first = reversed(self._own_rows().values())
        own = [(row.id, row.daily) for row in latest_first if not row.finished]
        stored = self._reader.unfinished()
        candidates = [one for one in own if one not in stored] + stored
        ids = (round_id for round_id, day in candidates if daily is None or day == daily)
        return filter(None, map(self.round, ids))

    def release(self, *, keeping: Round | None = None) -> None:
        """Unlock every round that this game holds but `keeping`, so that others can resume them."""
        self._claims.wanted &= {keeping.id} if keeping else set()
        self._writer.unlock_unwanted()

    def round(self, round_id: str) -> Round | None:
        if row := self._own_rows().get(round_id):
            return self._restored(row)
        return None if round_id in self._discarded else self._reader.round(round_id)

    def finished_rounds(self, latest: int = -1) -> Iterator[Round]:
        """The `latest` finished rounds, oldest first. By default, all of them."""
        # This game's written rounds are among the stored ones, unless too old to be wanted.
        pending = self._finished_but_unwritten()
        rounds = self._with_own(self._reader.finished_rounds(latest), pending)
        return iter(deque(rounds, maxlen=latest)) if pending and latest >= 0 else rounds

    def summaries(self) -> list[Summary]:
        """A summary of each finished round, oldest first."""
        pending = {row.id for row in self._own_rows().values() if self._writer.has_pending(row.id)}
        summaries = {summary.id: summary for summary in self._reader.summaries()}
        for row in self._own_rows().values():
            if row.finished and (row.id in pending or row.id not in summaries):
                summaries[row.id] = summarise(self._restored(row))
        return list(summaries.values())

    def found_words(self, language: str) -> set[str]:
        """Every word that the player found in finished rounds of that language.

        Rounds among friends at one keyboard don't count, nor those that were only watched.
        """
        mine = [
            word
            for round in map(self._restored, self._finished_but_unwritten())
            if len(round.people) == 1 and round.language.code == language
            for word in round.me.found
        ]
        return self._reader.found_words(language).union(mine)

    def daily_rounds(self) -> Iterator[Round]:
        """The first try at each daily board."""
        own = [row for row in self._own_rows().values() if row.daily]
        return self._with_own(self._reader.daily_rounds(), own)

    def has_played(self, tray: Tray) -> bool:
        """Whether any round, finished or not, has this board."""
        self._reader.fill_cache()
        board = str(tray)
        here = any(row.board == board for row in self._own_rows().values())
        return here or self._reader.has_board(board, apart_from=self._discarded)

    def claim(self, round_id: str) -> Round | None:
        """Lock that round, so that no other running game resumes it, and return it.

        It is None if the round can't be found, is finished, or is locked by another game.
        """
        own = self._own_rows().get(round_id)
        self._claims.wanted.add(round_id)
        if not self._claims.take(round_id):
            self._claims.wanted.discard(round_id)
            return None
        # Read only now: its last holder may have played on, or finished it.
        round = self._restored(own) if own else self.round(round_id)
        if round and not round.finished:
            return round
        self._claims.wanted.discard(round_id)
        if round:
            self._claims.retire(round_id)
        self._writer.unlock_unwanted()
        return None

    def _retire(self, round_id: str) -> None:
        """Unlock a round for good, and delete its lock file. Queue its last change first."""
        self._claims.retire(round_id)
        self._writer.unlock_unwanted()

    def _own_rows(self) -> dict[str, RoundRow]:
        """The rounds saved by this store, by id, except any that another game may have changed."""
        self._saved = {
            round_id: row
            for round_id, row in self._saved.items()
            if row.finished or round_id in self._claims.wanted or self._writer.has_pending(round_id)
        }
        return self._saved

    def _finished_but_unwritten(self) -> list[RoundRow]:
        rows = self._own_rows().values()
        return [row for row in rows if row.finished and self._writer.has_pending(row.id)]

    def _with_own(self, stored: Iterable[Round], own: list[RoundRow]) -> Iterator[Round]:
        """The stored rounds, updated and added to from `own`, and without the discarded ones."""
        newer = {row.id: row for row in own}
        for round in stored:
            if round.id not in self._discarded:
                yield self._restored(newer.pop(round.id)) if round.id in newer else round
        yield from map(self._restored, newer.values())

    def _restored(self, row: RoundRow) -> Round:
        return from_document(row.document, Clock(self.now, row.elapsed))

    def _save_summaries(self, summaries: Iterable[Summary]) -> None:
        self._writer.enqueue({("summary", one.id): summary_change(one) for one in summaries})

    def _with_path(self, error: str) -> str:
        return printable(f"{error} ({self._database.path})") if error else ""
