"""Judge a game with real dice: type in the tray, then each player's list. There is no clock."""

import argparse

from boggle_tui.cli import game_options
from boggle_tui.cli.arguments import add_language, add_lone_q
from boggle_tui.cli.launch import launch
from boggle_tui.cli.options import add_word_options, leave_out_board_options
from boggle_tui.engine import InputError
from boggle_tui.lines.plain.referee import referee


def add_arguments(parser: argparse.ArgumentParser) -> None:
    leave_out_board_options(parser)
    add = parser.add_argument
    game_options.add_players(add)
    game_options.add_given_board(parser)
    game_options.add_goal(add)
    add_language(add)
    add_lone_q(add)
    add_word_options(add)
    game_options.add_display_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.board is not None and not args.players:
        raise InputError("name the players too, as in --players Red,Blue")
    request = game_options.requested_board(args)
    return launch(args, request, plain=referee, spoken=referee, at_a_table=True)
