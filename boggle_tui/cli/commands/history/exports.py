"""The history as JSON or CSV, a round at a time."""

import csv
import io
import json
import sys
from collections.abc import Iterable
from typing import TextIO

from boggle_tui.coach.summary import summarise
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.store.store import Store
from boggle_tui.text.saving import damage_notice

ExportedRound = dict[str, object]

_ROWS_NAMED = 20
_CSV_COLUMNS = (
    *("started", "board", "size", "mode", "seconds", "min_length", "origin", "score", "total"),
    *("found", "incorrect", "hinted", "ranked", "outcome", "winners", "bonus", "language"),
    *("watched", "scoring"),
)


def exported(round: Round) -> ExportedRound:
    """A finished round as the fields of an export, which docs/formats.md lists."""
    summary, reckoning = summarise(round), Reckoning(round)
    me = Player() if round.watched else round.me
    return {
        "started": summary.started,
        "board": summary.board,
        "size": summary.size,
        "mode": summary.mode,
        "seconds": round.rules.seconds,
        "min_length": round.rules.min_length,
        "origin": summary.origin,
        "score": summary.score,
        "total": summary.total,
        "found": me.found,
        "incorrect": me.incorrect,
        "missed": [] if round.watched else sorted(round.answers.common.difference(me.found)),
        "hinted": list(me.hints),
        "planted": list(round.planted),
        "ranked": summary.ranked,
        "outcome": summary.outcome or None,
        "winners": summary.winners,
        "bonus": summary.bonus,
        "language": summary.language,
        "watched": round.watched,
        "scoring": round.scoring.name,
        "players": [
            {
                "name": player.name,
                "points": reckoning.points(player),
                "level": player.skill if round.scoring.has_levels else None,
                "found": [reckoning.masked(word) for word in player.found],
            }
            for player in round.players
        ],
    }


def why_incomplete(store: Store) -> list[str]:
    """Sentences on why an export may lack rounds, and what to do.

    The list is empty if the store has met no damage.
    """
    reasons = [damage] if (damage := damage_notice(store)) else []
    if rows := store.damaged_rows:
        numbers = ", ".join(map(str, rows[:_ROWS_NAMED]))
        numbers += ", …" if len(rows) > _ROWS_NAMED else ""
        reasons.append(f"Mend or delete number {numbers} in the table of rounds")
    if files := store.damaged_files:
        reasons.append(
            f"Keep any earlier backup, then move {', '.join(map(str, files))} out of that folder:"
            " exports fail while a damaged history lies there"
        )
    return reasons


def print_json(rounds: Iterable[ExportedRound]) -> None:
    print("[", end="")
    for number, round in enumerate(rounds):
        print(",\n " if number else "", json.dumps(round), sep="", end="")
    print("]")


def print_csv(rounds: Iterable[ExportedRound]) -> None:
    _write_csv(rounds, sys.stdout)


def csv_for_excel(rounds: Iterable[ExportedRound]) -> str:
    """The CSV after a byte-order mark, without which Excel reads UTF-8 in an old code page."""
    text = io.StringIO()
    _write_csv(rounds, text)
    return "\ufeff" + text.getvalue()


def _write_csv(rounds: Iterable[ExportedRound], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_CSV_COLUMNS)
    for round in rounds:
        writer.writerow(_cell(round[column]) for column in _CSV_COLUMNS)


def _cell(value: object) -> object:
    """The value as a CSV cell. A list is joined by spaces, and a number is left as it is.

    Text that a spreadsheet would run as a formula gets `'` before it. So does such text after a
    semicolon, where some spreadsheets start a new cell.
    """
    if isinstance(value, list):
        value = " ".join(value)
    if not isinstance(value, str):
        return value
    pieces = value.split(";")
    return ";".join("'" + at if at.lstrip('" ')[:1] in tuple("=+-@") else at for at in pieces)
