"""The offer to carry on with a room whose host crashed, was killed or lost its terminal."""

from datetime import datetime

from textual.app import ComposeResult

from boggle_tui.engine import InputError
from boggle_tui.live.room import Room
from boggle_tui.live.room_session import RoomSession
from boggle_tui.live.saved_room import SavedRoom
from boggle_tui.text.formatting import counted, listed, minutes_and_seconds
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note

_MOST_NAMED = 8


class OfferScreen(GameScreen):
    BINDINGS = [
        key("enter", "answer(True)", "Carry on", "Enter", help="Open the same room again"),
        key("n", "answer(False)", "New room", help="Drop that room, and open a new one"),
        key("escape", "menu", "Menu", "Esc", help="Decide later"),
    ]

    def __init__(self, room: RoomSession, offer: SavedRoom) -> None:
        super().__init__(room.session)
        self._room, self._offer = room, offer
        self.title = "Game night"

    def compose(self) -> ComposeResult:
        room, stopped = self._offer.preview(), datetime.fromtimestamp(self._offer.snapshot.at)
        yield TitleBar(self.session.history)
        yield Note("call", "Carry on with your game night?")
        yield Note("about", f"It broke off at {stopped:%H:%M}, {_stage(room)}.\n{_players(room)}")
        yield Note(
            "explanation",
            "Enter opens it at the same address, with every word and total. "
            "Phones and terminals find it again by themselves.",
        )
        yield Note("error")
        yield KeyBar()

    async def action_answer(self, carry_on: bool) -> None:
        try:
            await self._room.answer_offer(carry_on=carry_on)
        except InputError as error:
            self.query_one("#error", Note).show((f"✗ {error}", "$error"))


def _stage(room: Room) -> str:
    played = room.match.played
    if room.phase == "playing" and room.round and room.round.rules.seconds:
        return f"with {minutes_and_seconds(room.time_left)} left of round {played + 1}"
    if room.in_play:
        return f"in round {played + 1}"
    return f"after {counted(played, 'round')}" if played else "before the first round"


def _players(room: Room) -> str:
    names = [seat.name for seat in room.seats]
    if 0 < len(names) <= _MOST_NAMED:
        return f"Players: {listed(names)}."
    return f"It has {counted(len(names), 'player')}."
