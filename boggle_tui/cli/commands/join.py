"""Join a game night from this terminal. Its rounds go into your own history."""

import argparse
import asyncio
from functools import partial

from boggle_tui.cli import game_arguments
from boggle_tui.cli.launch import launch
from boggle_tui.cli.options import Options
from boggle_tui.engine import InputError
from boggle_tui.lines.spoken.room.conversation import join_by_ear
from boggle_tui.live.addresses import read_invitation
from boggle_tui.live.guest import Guest
from boggle_tui.session.request import ORDINARY
from boggle_tui.session.rooms import JoinRoom
from boggle_tui.session.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("address", help="as the host's screen shows it, with the code after the #")
    game_arguments.add_name(parser.add_argument)
    game_arguments.add_display_options(parser, plain=False)


def run(options: Options) -> int:
    read_invitation(options.address)
    refuse = partial(_refuse, options.address)
    room = JoinRoom(options.address)
    return launch(options, ORDINARY, plain=refuse, spoken=partial(join_by_ear, room), room=room)


def _refuse(address: str, session: Session) -> None:
    """Always raise `InputError`, to say that `join` needs a full-screen terminal.

    It first joins the room and leaves again. If that fails, the error says why instead.
    """
    # A wrong address is the first thing to know, as a browser would fail on it too.
    asyncio.run(_join_and_leave(address, session.settings.name))
    raise InputError(
        "the room is there, but join needs a full-screen terminal: "
        "use a browser, or add --screen-reader"
    )


async def _join_and_leave(address: str, name: str) -> None:
    guest = Guest()
    await guest.join(address, name)
    await guest.close()
