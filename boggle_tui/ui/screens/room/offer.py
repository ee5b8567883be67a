"""The offer to carry on with a room whose host crashed, was killed or lost its terminal."""

from datetime import datetime

from textual.app import ComposeResult

from boggle_tui.engine import InputError
from boggle_tui.live.room import Room
from boggle_tui.live.room_session import RoomSession
from boggle_tui.live.saved_room import SavedRoom
from boggle_tui.text.errors import error_text
from boggle_tui.text.formatting import listed, minutes_and_seconds
from boggle_tui.text.translation import N_, _, ngettext
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note

_MOST_NAMED = 8


class OfferScreen(GameScreen):
    """Describes a saved room, and asks whether to carry on with it or to open a new one."""

    BINDINGS = [
        key("enter", "answer(True)", N_("Carry on"), "Enter", help=N_("Open the same room again")),
        key("n", "answer(False)", N_("New room"), help=N_("Drop that room, and open a new one")),
        key("escape", "menu", N_("Menu"), "Esc", help=N_("Decide later")),
    ]

    def __init__(self, room: RoomSession, offer: SavedRoom) -> None:
        super().__init__(room.session)
        self._room, self._offer = room, offer
        self.title = _("Game night")

    def compose(self) -> ComposeResult:
        room, stopped = self._offer.preview(), datetime.fromtimestamp(self._offer.snapshot.at)
        yield TitleBar(self.session.history)
        yield Note("call", _("Carry on with your game night?"))
        yield Note("about", f"{_stage(room, f'{stopped:%H:%M}')}\n{_players(room)}")
        yield Note(
            "explanation",
            _(
                "Enter opens it at the same address, with every word and total. "
                "Phones and terminals find it again by themselves."
            ),
        )
        yield Note("error")
        yield KeyBar()

    async def action_answer(self, carry_on: bool) -> None:
        try:
            await self._room.answer_offer(carry_on=carry_on)
        except InputError as error:
            self.query_one("#error", Note).show((f"✗ {error_text(error)}", "$error"))


def _stage(room: Room, time: str) -> str:
    """A sentence on how far the room had come when it broke off at that time of day."""
    played = room.match.played
    if room.phase == "playing" and room.round and room.round.rules.seconds:
        left = minutes_and_seconds(room.time_left)
        return _(
            "It broke off at {time}, with {left} left of round {number}.",
            time=time,
            left=left,
            number=played + 1,
        )
    if room.in_play:
        return _("It broke off at {time}, in round {number}.", time=time, number=played + 1)
    if not played:
        return _("It broke off at {time}, before the first round.", time=time)
    return ngettext(
        "It broke off at {time}, after {count} round.",
        "It broke off at {time}, after {count} rounds.",
        played,
        time=time,
    )


def _players(room: Room) -> str:
    names = [seat.name for seat in room.seats]
    if 0 < len(names) <= _MOST_NAMED:
        return _("Players: {names}.", names=listed(names))
    return ngettext("It has {count} player.", "It has {count} players.", len(names))
