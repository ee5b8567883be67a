"""Join a game night from this terminal. Its rounds go into your own history."""

import argparse
import asyncio
from functools import partial

from boggle_tui.cli import game_options
from boggle_tui.cli.launch import launch
from boggle_tui.cli.options import leave_out_board_options
from boggle_tui.engine import InputError
from boggle_tui.live.addresses import read_invitation
from boggle_tui.live.guest import Guest
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import ORDINARY, Request
from boggle_tui.session.rooms import JoinRoom


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("address", help="as the host's screen shows it, with the code after the #")
    game_options.add_name(parser.add_argument)
    game_options.add_full_screen_options(parser)
    leave_out_board_options(parser)


def run(args: argparse.Namespace) -> int:
    read_invitation(args.address)
    refuse = partial(_refuse, args.address)
    return launch(args, ORDINARY, plain=refuse, spoken=refuse, room=JoinRoom(args.address))


def _refuse(address: str, dealer: Dealer, request: Request) -> None:
    # A wrong address is the first thing to know, as a browser would fail on it too.
    asyncio.run(_knock(address, dealer.setup.name))
    raise InputError("the room is there, but join needs a full-screen terminal: use a browser")


async def _knock(address: str, name: str) -> None:
    guest = Guest()
    await guest.join(address, name)
    await guest.close()
