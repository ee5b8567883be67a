"""The history as JSON or CSV, a round at a time."""

import csv
import io
import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from boggle_tui.coach.summary import summarise
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.store.store import Store
from boggle_tui.text.saving import damage_notice

Fields = dict[str, object]
"""What an export says of one round, or of one player in it."""

_ROWS_NAMED = 20
ROUND_COLUMNS = (
    *("started", "board", "size", "mode", "seconds", "min_length", "origin", "score", "total"),
    *("found", "incorrect", "hinted", "ranked", "outcome", "winners", "bonus", "language"),
    *("watched", "scoring", "daily"),
)
PLAYER_COLUMNS = (
    *("started", "board", "language", "origin"),
    *("name", "kind", "points", "found", "incorrect"),
)
# What a spreadsheet would turn into a number, a date, an error or a truth value.
_NOT_READ_AS_TEXT = (
    r"(?i)[\W_]*\d|#|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W+\d"
    r"|(true|false|wahr|falsch|vrai|faux|verdadei?ro|vero|falso|waar|onwaar|sant|falskt)$"
)


def exported(round: Round) -> Fields:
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
        "daily": round.day.isoformat() if round.day else None,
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


def exported_players(round: Round) -> Iterator[Fields]:
    """Each player of a finished round, as the fields of a row in a mark book."""
    summary, reckoning = summarise(round), Reckoning(round)
    # Spaces part the words of a cell, so `ice cream` would look like two.
    taught = {word: written.replace(" ", "_") for word, written in round.lesson_words.items()}
    for player in round.players:
        yield {
            "started": summary.started,
            "board": summary.board,
            "language": summary.language,
            "origin": summary.origin,
            "name": "'" + player.name if re.match(_NOT_READ_AS_TEXT, player.name) else player.name,
            "kind": player.kind,
            "points": reckoning.points(player),
            "found": [taught.get(it) or reckoning.masked(it) for it in player.found],
            "incorrect": list(map(reckoning.masked, player.incorrect)),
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


def print_json(rounds: Iterable[Fields]) -> None:
    print("[", end="")
    for number, round in enumerate(rounds):
        print(",\n " if number else "", json.dumps(round), sep="", end="")
    print("]")


def print_csv(rows: Iterable[Fields], columns: Sequence[str]) -> None:
    _write_csv(rows, columns, sys.stdout)


def csv_for_excel(rows: Iterable[Fields], columns: Sequence[str]) -> str:
    """The CSV after a byte-order mark, without which Excel reads UTF-8 in an old code page."""
    text = io.StringIO()
    _write_csv(rows, columns, text)
    return "\ufeff" + text.getvalue()


def _write_csv(rows: Iterable[Fields], columns: Sequence[str], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(columns)
    for row in rows:
        writer.writerow(_cell(row[column]) for column in columns)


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
