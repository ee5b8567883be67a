"""The board of the day: the same 4x4 and three minutes for everybody. The first try counts."""

from datetime import date

from boggle_tui.cli import game_arguments
from boggle_tui.cli.arguments import Parser
from boggle_tui.cli.commands.word_game import add_word_game_options, play_words
from boggle_tui.cli.options import Options
from boggle_tui.cli.settings import BOARD_AND_RULES, without_board_and_rules
from boggle_tui.engine import InputError
from boggle_tui.session.request import Request


def add_arguments(parser: Parser) -> None:
    game_arguments.add_date(parser.add_argument, "a past day")
    add_word_game_options(parser)
    parser.hide(BOARD_AND_RULES)
    parser.show_first("day", "lang", "rival")


def run(options: Options) -> int:
    today = date.today()
    if options.day and options.day > today:
        raise InputError(f"the board of {options.day} is not out yet: today is {today}")
    options = without_board_and_rules(options, "the daily board is the same for everybody")
    return play_words(options, Request.daily(options.day))
