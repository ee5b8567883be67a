"""Print boards as the game deals them, one to a line, in the form that `solve --boards` reads."""

import argparse
from datetime import date, timedelta
from random import Random

from boggle_tui.boards.daily import daily_tray
from boggle_tui.cli.arguments import whole_number
from boggle_tui.cli.game_options import overrule_board_and_rules
from boggle_tui.cli.options import add_board_options, calendar_date, read_setup
from boggle_tui.engine import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--count", type=whole_number(1, 10**9), default=1, metavar="N", help="how many boards")
    add(
        "--date",
        type=calendar_date,
        metavar="YYYY-MM-DD",
        help="that day's daily board, which only --lang changes; --count goes on by days",
    )
    add_board_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.date:
        overrule_board_and_rules(args, "the daily board is the same for everybody")
    setup = read_setup(args)
    if args.date and args.count - 1 > (date.max - args.date).days:
        raise InputError(f"--count {args.count} runs past the end of the calendar")
    rng = Random(setup.seed)
    for number in range(args.count):
        if args.date:
            print(daily_tray(args.date + timedelta(days=number), setup.language))
        else:
            print(setup.shake(rng)[-1].tray)
    return 0
