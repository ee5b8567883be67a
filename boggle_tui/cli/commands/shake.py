"""Print boards as the game deals them, one to a line, in the form that `solve --boards` reads."""

from datetime import date, timedelta
from random import Random

from boggle_tui.boards.daily import daily_tray
from boggle_tui.cli import game_arguments
from boggle_tui.cli.arguments import Parser, whole_number
from boggle_tui.cli.options import Options
from boggle_tui.cli.settings import read_settings, without_board_and_rules
from boggle_tui.engine import InputError
from boggle_tui.language.catalogue import written_board


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("--count", type=whole_number(1, 10**9), metavar="N", help="how many boards")
    about = "that day's daily board, which only --lang changes; --count goes on by days"
    game_arguments.add_date(add, about)
    game_arguments.add_board_options(parser)
    parser.show_first("count", "lang", "size", "seed")


def run(options: Options) -> int:
    if options.day:
        options = without_board_and_rules(options, "the daily board is the same for everybody")
    settings, count = read_settings(options), options.count or 1
    if options.day and count - 1 > (date.max - options.day).days:
        raise InputError(f"--count {count} runs past the end of the calendar")
    rng = Random(settings.seed)
    for number in range(count):
        if options.day:
            tray = daily_tray(options.day + timedelta(days=number), settings.language)
        else:
            tray = settings.shake(rng)[-1].tray
        print(written_board(tray, settings.language.code))
    return 0
