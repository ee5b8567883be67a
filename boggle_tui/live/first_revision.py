"""The host's messages as a guest of revision 1 gets them: with no later field, and plain names."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from boggle_tui.live.protocol import (
    MatchTotal,
    PageResults,
    Roster,
    RoundRecord,
    StandingRow,
    State,
    Tick,
    WordList,
)
from boggle_tui.live.seats import Seat

_Row = TypeVar("_Row", StandingRow, MatchTotal, WordList)


class PlainNames:
    """Replaces each seat's name with its `plain_name`. A rival's is plain already."""

    def __init__(self, seats: Iterable[Seat]) -> None:
        self._plain = {seat.name: seat.plain_name for seat in seats}

    def of(self, name: str) -> str:
        return self._plain.get(name, name)

    def in_keys(self, numbers: dict[str, int]) -> dict[str, int]:
        return {self.of(name): number for name, number in numbers.items()}

    def in_rows(self, rows: list[_Row]) -> list[_Row]:
        return [replace(row, name=self.of(row.name)) for row in rows]


def news(message: Tick | Roster, seats: Iterable[Seat]) -> Tick | Roster:
    names = PlainNames(seats)
    if isinstance(message, Tick):
        return replace(message, counts=names.in_keys(message.counts))
    return Roster(list(map(names.of, message.names)))


def state(message: State, seats: Iterable[Seat]) -> State:
    names = PlainNames(seats)
    return replace(
        message,
        name=names.of(message.name),
        names=list(map(names.of, message.names)),
        counts=names.in_keys(message.counts),
        summary=message.summary and _summary(message.summary, names),
        record=message.record and _record(message.record, names),
        room=UNSET,
    )


def _summary(summary: PageResults, names: PlainNames) -> PageResults:
    match = replace(summary.match, totals=names.in_rows(summary.match.totals))
    rows = [replace(row, colour=UNSET, skill=UNSET) for row in names.in_rows(summary.standings)]
    return replace(
        summary,
        standings=rows,
        match=match,
        finders=UNSET,
        scoring=UNSET,
        was_tie_break=UNSET,
        praise=UNSET,
        easy=UNSET,
        lesson_words=UNSET,
    )


def _record(record: RoundRecord, names: PlainNames) -> RoundRecord:
    return replace(
        record,
        lists=[replace(one, skill=UNSET) for one in names.in_rows(record.lists)],
        match=replace(record.match, totals=names.in_keys(record.match.totals)),
        scoring=UNSET,
        standings=UNSET,
        spellings=UNSET,
        lesson_words=UNSET,
    )
