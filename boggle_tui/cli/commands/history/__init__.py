"""Your finished rounds, oldest first, and what they add up to."""

import argparse
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice

from boggle_tui.cli.arguments import add_language
from boggle_tui.cli.commands.history.exports import (
    ExportedRound,
    exported,
    print_csv,
    print_json,
    why_incomplete,
)
from boggle_tui.cli.commands.history.listing import print_history
from boggle_tui.cli.options import Options
from boggle_tui.engine import InputError
from boggle_tui.language.catalogue import language
from boggle_tui.lines.spoken.history import spoken_history
from boggle_tui.lines.streams import warn
from boggle_tui.session.history import History
from boggle_tui.store.store import Store
from boggle_tui.text.saving import damage_notice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="a list of rounds, with their words")
    form.add_argument("--csv", action="store_true", help="a row for each round, for a spreadsheet")
    form.add_argument("--screen-reader", action="store_true", help="in short lines, to be heard")
    add_language(parser.add_argument)
    # A script may pass it to every command. The history is plain anyway.
    parser.add_argument("--plain", action="store_true", help=argparse.SUPPRESS)


def run(options: Options) -> int:
    with closing(Store(blocking=True)) as store:
        if options.json or options.csv:
            (print_json if options.json else print_csv)(_exported_rounds(store, options.lang))
            # A backup script must not take what is left for the whole.
            _refuse_damage(store)
            return 0
        summaries = [one for one in store.summaries() if options.lang in (None, one.language)]
        _refuse_read_error(store)
        if options.screen_reader and summaries:
            latest = language(summaries[-1].language)
            print(*spoken_history(summaries, History(store), latest), sep="\n")
        else:
            print_history(summaries, History(store), options.lang)
    if damage := damage_notice(store):
        warn(damage)
    return 0


def _exported_rounds(store: Store, only: str | None) -> Iterator[ExportedRound]:
    """The rounds to export, in the language `only` or else in all.

    If damage has left no round readable, it raises `InputError` before anything is written.
    """
    rounds = store.finished_rounds()
    first = list(islice(rounds, 1))
    if not first:
        _refuse_damage(store)
    return (exported(one) for one in chain(first, rounds) if only in (None, one.language.code))


def _refuse_read_error(store: Store) -> None:
    if store.read_error:
        raise InputError(f"can't read the history: {store.read_error}")


def _refuse_damage(store: Store) -> None:
    """Raise `InputError` if the history could not be read whole."""
    _refuse_read_error(store)
    if reasons := why_incomplete(store):
        raise InputError(f"the export may be incomplete. {'. '.join(reasons)}")
