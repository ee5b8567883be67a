"""Reads rounds, summaries and settings from the database."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from boggle_tui.coach.summary import Summary, summarise
from boggle_tui.play.clock import Clock, Now
from boggle_tui.play.round import Round
from boggle_tui.store.checks import DECODE_ERRORS, is_amount, is_text, require
from boggle_tui.store.database import Database
from boggle_tui.store.documents import from_document
from boggle_tui.store.summaries import from_text

_SETTINGS = "SELECT name, value FROM settings"
_BOARDS = "SELECT board FROM rounds"
_ROUNDS = "SELECT number, id, finished, elapsed, document FROM rounds"
_DAILIES = f"{_ROUNDS} WHERE daily IS NOT NULL"
_UNFINISHED = "SELECT id, daily FROM rounds WHERE NOT finished ORDER BY number DESC"
# Put this way, the indexes answer it and no document is read.
_FINISHED = """
    SELECT number FROM rounds WHERE number NOT IN (SELECT number FROM rounds WHERE NOT finished)
"""
_SUMMARIES = f"""
    SELECT number, summary FROM summaries
    UNION ALL SELECT number, NULL FROM ({_FINISHED})
    WHERE number NOT IN (SELECT number FROM summaries)
"""
# Asked of SQLite, which goes through 10,000 documents many times sooner than decoding them would.
_FOUND_WORDS = """
    WITH sound AS (
        SELECT CASE WHEN json_valid(document) THEN document END AS json FROM rounds WHERE finished
    )
    SELECT DISTINCT guess.key, coalesce(json_extract(sound.json, '$.language'), 'en')
    FROM sound, json_each(sound.json, '$.players[0].guesses') AS guess
    WHERE guess.value = 'found' AND json_extract(sound.json, '$.players[1].kind') IS NOT 'person'
        AND json_extract(sound.json, '$.players[0].kind') IS NOT 'guest'
        AND json_extract(sound.json, '$.players[0].kind') IS NOT 'rival'
"""
_ROUNDS_AT_ONCE = 100


class Reader:
    """Reads rounds, summaries and settings from the database.

    A damaged round is skipped, and its row number goes into `left_out`. What a game needs from deal
    to results is cached, for use while the file is locked.
    """

    def __init__(
        self, database: Database, now: Now, on_rebuilt: Callable[[Iterable[Summary]], None]
    ) -> None:
        self.left_out: set[int] = set()
        self._database = database
        self._now = now
        self._on_rebuilt = on_rebuilt
        self._rebuilt: dict[int, Summary] = {}
        self._cached: dict[str, list[Any]] = {}
        self._launched = False

    def fill_cache(self) -> None:
        """Read the boards, dailies, unfinished rounds and summaries, unless they are cached."""
        for query in (_BOARDS, _DAILIES, _UNFINISHED, _SUMMARIES):
            if query not in self._cached:
                self._read_or_cached(query)

    def settings(self) -> dict[str, str]:
        """The stored settings by name. The first call, at launch, waits longer for a lock."""
        rows = self._read_or_cached(_SETTINGS, at_launch=not self._launched)
        self._launched = True
        return {name: value for name, value in rows if is_text(name) and is_text(value)}

    def unfinished(self) -> list[tuple[str, str | None]]:
        """The id of each unfinished round, latest first, with its daily board's name or None."""
        return [(str(round_id), day) for round_id, day in self._read_or_cached(_UNFINISHED)]

    def found_words(self, language: str) -> set[str]:
        """Every word that one person at this keyboard found in a stored round of that language."""
        rows = self._read_or_cached(_FOUND_WORDS)
        return {word for word, code in rows if code == language and is_text(word)}

    def has_board(self, board: str, *, apart_from: set[str]) -> bool:
        """Whether a stored round has that board, not counting the ids in `apart_from`.

        If the file can't be read, the cached boards answer, and `apart_from` is ignored.
        """
        query, known = "SELECT id FROM rounds WHERE board = ?", self._cached.get(_BOARDS)
        rows = self._database.read(query, board, has_fallback=known is not None)
        if rows is None:
            return (board,) in (known or [])
        return any(round_id not in apart_from for (round_id,) in rows)

    def round(self, round_id: str) -> Round | None:
        rows = self._database.read(f"{_ROUNDS} WHERE id = ?", round_id)
        return next((round for _, round in self._decoded(rows or [])), None)

    def daily_rounds(self) -> Iterator[Round]:
        return (round for _, round in self._decoded(self._read_or_cached(_DAILIES)))

    def finished_rounds(self, latest: int) -> Iterator[Round]:
        """The `latest` finished rounds, oldest first. A negative number gives all.

        Damaged rounds are left out, so there may be fewer.
        """
        numbers = sorted(number for (number,) in self._database.read(_FINISHED) or [])
        first = 0 if latest < 0 else max(len(numbers) - latest, 0)
        return (round for _, round in self._numbered(numbers[first:]))

    def summaries(self) -> list[Summary]:
        """Each finished round's summary, oldest first. A missing or bad one is made again.

        Those that were made again are passed to `on_rebuilt`. A damaged round has none.
        """
        found = {number: from_text(text) for number, text in self._read_or_cached(_SUMMARIES)}
        bad = [number for number, summary in found.items() if summary is None]
        self._rebuild([number for number in bad if number not in self._rebuilt])
        found.update((number, self._rebuilt.get(number)) for number in bad)
        return [summary for number in sorted(found) if (summary := found[number])]

    def _rebuild(self, numbers: list[int]) -> None:
        rebuilt = {at: summarise(round) for at, round in self._numbered(numbers) if round.finished}
        if rebuilt:
            self._rebuilt.update(rebuilt)
            self._on_rebuilt(rebuilt.values())

    def _read_or_cached(self, query: str, *, at_launch: bool = False) -> list[Any]:
        known = query in self._cached
        rows = self._database.read(query, has_fallback=known, at_launch=at_launch)
        if rows is not None:
            self._cached[query] = rows
        return self._cached.get(query, [])

    def _numbered(self, numbers: list[int]) -> Iterator[tuple[int, Round]]:
        """The rounds with those row numbers, each with its number.

        They are read in batches, so that memory stays level and no lock is held between them. A
        damaged round is skipped, and a failed read ends the series early.
        """
        for at in range(0, len(numbers), _ROUNDS_AT_ONCE):
            some = numbers[at : at + _ROUNDS_AT_ONCE]
            query = f"{_ROUNDS} WHERE number IN ({','.join('?' * len(some))}) ORDER BY number"
            if (rows := self._database.read(query, *some)) is None:
                return
            yield from self._decoded(rows)

    def _decoded(self, rows: Iterable[Any]) -> Iterator[tuple[int, Round]]:
        """The round in each row, with the row's number. A damaged one goes into `left_out`."""
        for number, round_id, finished, elapsed, document in rows:
            try:
                require(is_amount(elapsed))
                round = from_document(document, Clock(self._now, elapsed))
                require(round.players and (round.people or round.finished))
                require((round.id, round.finished) == (round_id, finished))
            except DECODE_ERRORS:
                self.left_out.add(number)
            else:
                yield number, round
