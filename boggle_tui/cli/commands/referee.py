"""Judge a game with real dice: type in the tray, then each player's list. There is no clock."""

from boggle_tui.cli import game_arguments
from boggle_tui.cli.arguments import Parser, add_language, add_lone_q
from boggle_tui.cli.launch import launch
from boggle_tui.cli.options import Options
from boggle_tui.cli.settings import requested_board
from boggle_tui.engine import InputError
from boggle_tui.lines.plain.referee import referee


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    game_arguments.add_players(add)
    game_arguments.add_given_board(add)
    game_arguments.add_scoring(add)
    game_arguments.add_goal(add)
    add_language(add)
    add_lone_q(add)
    game_arguments.add_word_options(add)
    game_arguments.add_display_options(parser)
    parser.show_first("players", "lang", "rounds")


def run(options: Options) -> int:
    if options.board is not None and not options.players:
        raise InputError("name the players too, as in --players Red,Blue")
    request = requested_board(options)
    return launch(options, request, plain=referee, spoken=referee, refereed=True)
