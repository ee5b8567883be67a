"""The board of the day: the same 4x4 and three minutes for everybody. The first try counts."""

import argparse
from datetime import date

from boggle_tui.cli.arguments import Parser
from boggle_tui.cli.commands.word_game import add_word_game_options, play_words
from boggle_tui.cli.game_options import BOARD_AND_RULES, overrule_board_and_rules
from boggle_tui.cli.options import calendar_date
from boggle_tui.engine import InputError
from boggle_tui.session.request import Request


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--date", type=calendar_date, metavar="YYYY-MM-DD", help="a past day")
    add_word_game_options(parser)
    parser.hide(BOARD_AND_RULES)


def run(args: argparse.Namespace) -> int:
    today = date.today()
    if args.date and args.date > today:
        raise InputError(f"the board of {args.date} is not out yet: today is {today}")
    overrule_board_and_rules(args, "the daily board is the same for everybody")
    return play_words(args, Request.daily(args.date))
