"""Host a game night: everybody plays the same board at once, from a phone or a terminal."""

import argparse

from boggle_tui.cli import game_options
from boggle_tui.cli.arguments import whole_number
from boggle_tui.cli.launch import launch
from boggle_tui.cli.options import add_board_options
from boggle_tui.engine import InputError
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import Request
from boggle_tui.session.rooms import HostRoom


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the room").add_argument
    game_options.add_name(add)
    add("--watch", action="store_true", help="don't play: show the tray and the standings")
    add("--bind", metavar="ADDRESS", help="listen there, and not on the local network")
    add("--port", type=whole_number(0, 65535), metavar="N", help="listen on that port")
    add("--public-url", metavar="URL", help="the address to give out, behind a tunnel or proxy")
    game_options.add_given_board(parser)
    add_board_options(parser)
    add = parser.add_argument_group("the rounds").add_argument
    add("--mode", choices=("classic",), help=argparse.SUPPRESS)
    game_options.add_time(add, "the length of a round")
    game_options.add_rivals(add)
    game_options.add_goal(add)
    game_options.add_full_screen_options(parser)


def run(args: argparse.Namespace) -> int:
    room = HostRoom(args.watch, args.bind, args.port, args.public_url)
    request = game_options.requested_board(args)
    return launch(args, request, plain=_refuse, spoken=_refuse, room=room)


def _refuse(dealer: Dealer, request: Request) -> None:
    raise InputError("host needs a full-screen terminal, to show the room's address and run it")
