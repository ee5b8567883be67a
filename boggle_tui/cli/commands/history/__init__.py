"""Your finished rounds, oldest first, and what they add up to."""

import argparse
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice

from boggle_tui.cli.arguments import add_language
from boggle_tui.cli.commands.history.exports import Entry, entry_of, gaps, print_csv, print_json
from boggle_tui.cli.commands.history.listing import in_language, print_history
from boggle_tui.engine import InputError
from boggle_tui.lines.spoken.history import spoken_history
from boggle_tui.lines.streams import warn
from boggle_tui.store.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="a list of rounds, with their words")
    form.add_argument("--csv", action="store_true", help="a row for each round, for a spreadsheet")
    form.add_argument("--screen-reader", action="store_true", help="in short lines, to be heard")
    add_language(parser.add_argument)
    # A script may pass it to every command. The history is plain anyway.
    parser.add_argument("--plain", action="store_true", help=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    with closing(Store(patient=True)) as store:
        if args.json or args.csv:
            (print_json if args.json else print_csv)(_entries(store, args.lang))
            # A backup script must not take what is left for the whole.
            _refuse_damage(store)
            return 0
        summaries = [one for one in store.summaries() if args.lang in (None, one.language)]
        _refuse_trouble(store)
        if args.screen_reader and summaries:
            print(*spoken_history(*in_language(summaries, store, summaries[-1].language)), sep="\n")
        else:
            print_history(summaries, store, args.lang)
    if store.damage:
        warn(store.damage)
    return 0


def _entries(store: Store, only: str | None) -> Iterator[Entry]:
    """It fails before anything is printed if the history only seems empty."""
    rounds = store.finished_rounds()
    first = list(islice(rounds, 1))
    if not first:
        _refuse_damage(store)
    return (entry_of(one) for one in chain(first, rounds) if only in (None, one.language.code))


def _refuse_trouble(store: Store) -> None:
    if store.read_trouble:
        raise InputError(f"can't read the history: {store.read_trouble}")


def _refuse_damage(store: Store) -> None:
    _refuse_trouble(store)
    if reasons := gaps(store):
        raise InputError(f"the export may be incomplete. {'. '.join(reasons)}")
