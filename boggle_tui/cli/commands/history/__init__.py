"""Your finished rounds, oldest first, and what they add up to."""

import argparse
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice

from boggle_tui.cli.arguments import add_language
from boggle_tui.cli.commands.history.exports import (
    ExportedRound,
    csv_for_excel,
    exported,
    print_csv,
    print_json,
    why_incomplete,
)
from boggle_tui.cli.commands.history.listing import print_history
from boggle_tui.cli.destination import choose_destination
from boggle_tui.cli.options import Options
from boggle_tui.engine import InputError
from boggle_tui.language.catalogue import language
from boggle_tui.lines.spoken.history import spoken_history
from boggle_tui.lines.streams import warn
from boggle_tui.session.history import History
from boggle_tui.store.store import Store
from boggle_tui.text.saving import damage_notice

_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".numbers")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="a list of rounds, with their words")
    form.add_argument("--csv", action="store_true", help="a row for each round, for a spreadsheet")
    form.add_argument("--screen-reader", action="store_true", help="in short lines, to be heard")
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", help="with --csv: write a file that Excel can open")
    add("--force", action="store_true", help="replace that file without asking")
    add_language(add)
    # A script may pass it to every command. The history is plain anyway.
    add("--plain", action="store_true", help=argparse.SUPPRESS)


def run(options: Options) -> int:
    if options.output is not None and not options.csv:
        raise InputError("-o writes a file for a spreadsheet, so add --csv")
    with closing(Store(blocking=True)) as store:
        if options.output is not None and options.output != "-":
            _save_csv(store, options.output, options.lang, force=options.force)
            return 0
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


def _save_csv(store: Store, name: str, only: str | None, *, force: bool) -> None:
    """Write the rounds, of the language `only` or else of all, to the named file for Excel.

    Raises `InputError` if the file can't be written, or if the history is damaged.
    """
    if name.lower().endswith(_OTHER_FORMATS):
        raise InputError(f"the export is CSV, so {name!r} would not open; write -o history.csv")
    write = choose_destination(name, force=force, example="history.csv")
    text = csv_for_excel(_exported_rounds(store, only))
    # Part of a history must not take the place of a whole copy.
    _refuse_damage(store, f"{name} was not written, as the export may be incomplete")
    write(text)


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


def _refuse_damage(store: Store, headline: str = "the export may be incomplete") -> None:
    """Raise `InputError`, with the headline and the causes, if the history is not whole."""
    _refuse_read_error(store)
    if reasons := why_incomplete(store):
        raise InputError(f"{headline}. {'. '.join(reasons)}")
