"""The letter check: shake, then see whether any string's letters are on the tray."""

import argparse
from functools import partial

from boggle_tui.cli import game_options
from boggle_tui.cli.arguments import Parser
from boggle_tui.cli.launch import launch
from boggle_tui.cli.options import add_board_options
from boggle_tui.engine import Tray
from boggle_tui.lines.plain.letter_check import check_forever
from boggle_tui.lines.spoken import phrases


def add_arguments(parser: Parser) -> None:
    game_options.add_given_board(parser)
    add_board_options(parser)
    game_options.add_display_options(parser)
    # They sway the deal, but the check knows nothing of words.
    parser.hide(("words", "min_length", "deal"))


def run(args: argparse.Namespace) -> int:
    plain = partial(check_forever, animate=not args.no_animation)
    spoken = partial(check_forever, animate=False, text_of=_read_out)
    request = game_options.requested_board(args)
    return launch(args, request, plain=plain, spoken=spoken, letters=True)


def _read_out(tray: Tray) -> str:
    return "\n".join([*phrases.board(tray), "Control C leaves the letter check."])
