"""Host a game night: everybody plays the same board at once, from a phone or a terminal."""

import argparse
from functools import partial

from boggle_tui.cli import game_arguments
from boggle_tui.cli.arguments import Parser, whole_number
from boggle_tui.cli.launch import launch
from boggle_tui.cli.lesson import with_lesson
from boggle_tui.cli.options import Options
from boggle_tui.cli.settings import requested_board
from boggle_tui.engine import InputError
from boggle_tui.session.rooms import HostRoom
from boggle_tui.session.session import Session


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument_group("the room").add_argument
    game_arguments.add_name(add)
    add("--watch", action="store_true", help="don't play: show the tray and the standings")
    add("--bind", metavar="ADDRESS", help="listen there, and not on the local network")
    add("--port", type=whole_number(0, 65535), metavar="N", help="listen on that port")
    add("--public-url", metavar="URL", help="the address to give out, behind a tunnel or proxy")
    game_arguments.add_given_board(game_arguments.add_board_options(parser))
    add = parser.add_argument_group("the rounds").add_argument
    add("--mode", choices=("classic",), help=argparse.SUPPRESS)
    game_arguments.add_time(add, "the length of a round")
    game_arguments.add_rivals(add)
    game_arguments.add_scoring(add)
    game_arguments.add_goal(add)
    add = parser.add_argument_group("for a class").add_argument
    add("--easy", action="store_true", help="deal easy boards, and list only children's words")
    add("--with", dest="spelling", metavar="FILE", help="the week's words, to hide in the boards")
    add("--column", metavar="NAME", help="the table's column of words, by name or number")
    game_arguments.add_display_options(parser, plain=False, screen_reader=False)
    parser.show_first("watch", "rounds", "scoring", "lang", "size", "time")


def run(options: Options) -> int:
    room = HostRoom(options.watch, options.bind, options.port, options.public_url)
    request = requested_board(options)
    room_for = partial(with_lesson, room, options)
    return launch(options, request, plain=_refuse, spoken=_refuse, room=room, room_for=room_for)


def _refuse(session: Session) -> None:
    raise InputError("host needs a full-screen terminal, to show the room's address and run it")
