"""The letter check: shake, then see whether any string's letters are on the tray."""

import argparse

from boggle_tui.cli import launch
from boggle_tui.cli.options import add_board_options
from boggle_tui.cli.plain_letters import check_forever


def add_arguments(parser: argparse.ArgumentParser) -> None:
    launch.add_given_board(parser)
    add_board_options(parser)
    launch.add_display_options(parser)


def run(args: argparse.Namespace) -> int:
    return launch.launch(
        args,
        launch.requested_board(args),
        lambda game: check_forever(game, animate=not args.no_animation),
        letters=True,
    )
