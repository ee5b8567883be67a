"""Your finished rounds, oldest first, and what they add up to."""

import argparse
import csv
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, islice

from boggle_tui.cli.terminal import warn
from boggle_tui.coach.progress import Progress, Summary, summarise
from boggle_tui.engine import InputError
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round, group_name
from boggle_tui.store.store import Store

Entry = dict[str, object]

_CSV_COLUMNS = (
    *("started", "board", "size", "mode", "seconds", "min_length", "origin", "score", "total"),
    *("found", "incorrect", "hinted", "ranked", "outcome", "winners"),
)
_TREND_POINTS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="a list of rounds, with their words")
    form.add_argument("--csv", action="store_true", help="a row for each round, for a spreadsheet")
    parser.add_argument(
        "--plain", action="store_true", help="as for the games; the history always is"
    )


def run(args: argparse.Namespace) -> int:
    with closing(Store(patient=True)) as store:
        if args.json or args.csv:
            (_print_json if args.json else _print_csv)(_entries(store))
            # A backup script must not take what is left for the whole.
            _refuse_damage(store)
            return 0
        summaries = store.summaries()
    _refuse_trouble(store)
    if store.damage:
        warn(store.damage)
    _print_text(summaries)
    return 0


def _entries(store: Store) -> Iterator[Entry]:
    """It fails before anything is printed if the history only seems empty."""
    rounds = store.finished_rounds()
    first = list(islice(rounds, 1))
    if not first:
        _refuse_damage(store)
    return map(_entry, chain(first, rounds))


def _refuse_trouble(store: Store) -> None:
    if store.read_trouble:
        raise InputError(f"can't read the history: {store.read_trouble}")


def _refuse_damage(store: Store) -> None:
    _refuse_trouble(store)
    if store.damage:
        raise InputError(f"the export may be incomplete. {store.damage}")


def _entry(round: Round) -> Entry:
    summary, me, reckoning = summarise(round), round.me, Reckoning(round)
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
        "missed": sorted(round.answers.common.difference(me.found)),
        "hinted": list(me.hints),
        "planted": list(round.planted),
        "ranked": summary.ranked,
        "outcome": summary.outcome or None,
        "winners": summary.winners,
        "players": [
            {
                "name": player.name,
                "points": reckoning.points(player),
                "found": list(map(reckoning.shown, player.found)),
            }
            for player in round.players
        ],
    }


def _print_json(entries: Iterable[Entry]) -> None:
    print("[", end="")
    for number, entry in enumerate(entries):
        print(",\n " if number else "", json.dumps(entry), sep="", end="")
    print("]")


def _print_csv(entries: Iterable[Entry]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(_CSV_COLUMNS)
    for entry in entries:
        writer.writerow(_cell(entry[column]) for column in _CSV_COLUMNS)


def _cell(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, and may split cells at a semicolon."""
    if isinstance(value, list):
        value = " ".join(value)
    if not isinstance(value, str):
        return value
    pieces = value.split(";")
    return ";".join("'" + at if at.lstrip('" ')[:1] in tuple("=+-@") else at for at in pieces)


def _print_text(summaries: Sequence[Summary]) -> None:
    if not summaries:
        print("No rounds yet.")
        return
    _print_table(
        ("When", "Mode", "Score", "Share", "Words", "Board", "Notes"),
        [
            (
                at.when,
                at.mode,
                f"{at.score}/{at.total}",
                f"{at.share:.0%}",
                at.found,
                at.board,
                at.notes,
            )
            for at in summaries
        ],
    )
    progress = Progress(summaries)
    if trend := progress.trend(_TREND_POINTS):
        print("\nShare of points, oldest first:", *(f"{share:.0%}" for share in trend))
        shares = (
            f"{group_name(group)}: {share:.0%}" for group, share in progress.by_length().items()
        )
        print("Share of words, by length:", ", ".join(shares))
    if tally := progress.tally():
        print(f"Against others: {tally}")
    if records := progress.records():
        print()
        _print_table(
            ("Records", "Rounds", "Score", "Share", "Longest word"),
            [
                (" ".join(key), best.rounds, best.score, f"{best.share:.0%}", best.word)
                for key, best in records.items()
            ],
        )


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [list(map(str, row)) for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
