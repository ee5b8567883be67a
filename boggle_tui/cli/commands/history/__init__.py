"""Your finished rounds, oldest first, and what they add up to."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice

from boggle_tui.cli.arguments import add_language, add_screen_language
from boggle_tui.cli.commands.history.exports import (
    PLAYER_COLUMNS,
    ROUND_COLUMNS,
    Fields,
    csv_for_excel,
    exported,
    exported_players,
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
from boggle_tui.lines.streams import is_terminal, warn
from boggle_tui.session.choices import Choices
from boggle_tui.session.history import History
from boggle_tui.session.system_language import screen_code
from boggle_tui.store.store import Store
from boggle_tui.text.saving import damage_notice
from boggle_tui.text.translation import show_in

_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".numbers")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="a list of rounds, with their words")
    form.add_argument("--csv", action="store_true", help="a row for each round, for a spreadsheet")
    form.add_argument("--screen-reader", action="store_true", help="in short lines, to be heard")
    add = parser.add_argument
    add("--by-player", action="store_true", help="with --csv: a row for each player of a round")
    add("-o", "--output", metavar="FILE", help="with --csv: write a file that Excel can open")
    add("--force", action="store_true", help="replace that file without asking")
    add_language(add)
    add_screen_language(add)
    # A script may pass it to every command. The history is plain anyway.
    add("--plain", action="store_true", help=argparse.SUPPRESS)


def run(options: Options) -> int:
    if options.output is not None and not options.csv:
        raise InputError("-o writes a file for a spreadsheet, so add --csv")
    if options.by_player and not options.csv:
        raise InputError("--by-player makes rows for a spreadsheet, so add --csv")
    with closing(Store(blocking=True)) as store:
        if options.output is not None and options.output != "-":
            _save_csv(store, options.output, options)
            return 0
        if options.json or options.csv:
            rows = _exported(store, options)
            if options.json:
                print_json(rows)
            else:
                print_csv(rows, _columns(options))
            # A backup script must not take what is left for the whole.
            _refuse_damage(store)
            return 0
        summaries = [one for one in store.summaries() if options.lang in (None, one.language)]
        _refuse_read_error(store)
        if options.screen_reader and summaries:
            latest = language(summaries[-1].language)
            if options.screen_lang or is_terminal(sys.stdout):
                saved = Choices.from_saved(store.settings())
                show_in(screen_code(options.screen_lang or saved.screens))
            print(*spoken_history(summaries, History(store), latest), sep="\n")
        else:
            print_history(summaries, History(store), options.lang)
    if damage := damage_notice(store):
        warn(damage)
    return 0


def _save_csv(store: Store, name: str, options: Options) -> None:
    """Write the export to the named file for Excel.

    Raises `InputError` if the file can't be written, or if the history is damaged.
    """
    if name.lower().endswith(_OTHER_FORMATS):
        raise InputError(f"the export is CSV, so {name!r} would not open; write -o history.csv")
    write = choose_destination(name, force=options.force, example="history.csv")
    text = csv_for_excel(_exported(store, options), _columns(options))
    # Part of a history must not take the place of a whole copy.
    _refuse_damage(store, f"{name} was not written, as the export may be incomplete")
    write(text)


def _columns(options: Options) -> tuple[str, ...]:
    return PLAYER_COLUMNS if options.by_player else ROUND_COLUMNS


def _exported(store: Store, options: Options) -> Iterator[Fields]:
    """The rounds to export or, with `--by-player`, their players. `--lang` keeps one language.

    If damage has left no round readable, it raises `InputError` before anything is written.
    """
    rounds = store.finished_rounds()
    first = list(islice(rounds, 1))
    if not first:
        _refuse_damage(store)
    kept = (one for one in chain(first, rounds) if options.lang in (None, one.language.code))
    if options.by_player:
        return chain.from_iterable(map(exported_players, kept))
    return map(exported, kept)


def _refuse_read_error(store: Store) -> None:
    if store.read_error:
        raise InputError(f"can't read the history: {store.read_error}")


def _refuse_damage(store: Store, headline: str = "the export may be incomplete") -> None:
    """Raise `InputError`, with the headline and the causes, if the history is not whole."""
    _refuse_read_error(store)
    if reasons := why_incomplete(store):
        raise InputError(f"{headline}. {'. '.join(reasons)}")
