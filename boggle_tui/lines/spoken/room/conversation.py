"""Joining a room by ear: the room's news is told while the player's next line is awaited."""

import asyncio
import sys
from concurrent.futures import Future
from threading import Thread

from boggle_tui.lines.dialogue import SavingNotices, interrupting, read_line, say
from boggle_tui.lines.saving import saving_on_signals
from boggle_tui.lines.spoken.room.guest import SpokenGuest
from boggle_tui.live.room_session import RoomSession
from boggle_tui.session.rooms import JoinRoom
from boggle_tui.session.session import Session

_LISTEN_SECONDS = 0.05


def join_by_ear(how: JoinRoom, session: Session) -> None:
    """Play in the room until the player leaves or it closes. Raises `InputError` if it can't."""
    with saving_on_signals(session.history):
        asyncio.run(_join(how, session))


async def _join(how: JoinRoom, session: Session) -> None:
    room = RoomSession(session)
    try:
        await room.open(how)
        await _converse(SpokenGuest(room), SavingNotices(session.history))
    finally:
        await room.close()


async def _converse(guest: SpokenGuest, notices: SavingNotices) -> None:
    say(*guest.news())
    line: Future[str | None] | None = None
    while guest.stays:
        # News that follows a line at once, as its verdicts do, breaks into no half-typed word.
        may_be_typing = line is not None
        line = line or _next_line()
        sys.stdout.flush()
        await asyncio.sleep(_LISTEN_SECONDS)
        if news := list(guest.news()):
            say(interrupting(news[0]) if may_be_typing else news[0], *news[1:])
        if guest.stays and line.done():
            say(*guest.answer(line.result()))
            line = None
        notices.tell()


def _next_line() -> Future[str | None]:
    """The coming result of `read_line`."""
    line: Future[str | None] = Future()

    def read() -> None:
        try:
            line.set_result(read_line())
        except Exception as error:
            line.set_exception(error)

    # An executor's thread would keep the program waiting for Enter after the room has closed.
    Thread(target=read, name="input", daemon=True).start()
    return line
