"""A turn in a room, from which a host who plays can step out to the lobby."""

from boggle_tui.live.guest_turn import GuestTurn
from boggle_tui.live.room_session import RoomSession
from boggle_tui.text.translation import N_
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.playing.screen import PlayScreen


class RoomPlayScreen(PlayScreen):
    """A `PlayScreen` on which Esc takes the host to the lobby."""

    BINDINGS = [
        key("escape", "lobby", N_("Lobby"), "Esc", help=N_("The lobby, to pause or change seats"))
    ]

    def __init__(self, room: RoomSession, turn: GuestTurn, title: str, *, animate: bool) -> None:
        super().__init__(room.session, turn, title, animate=animate)
        self._room = room

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "lobby":
            return self._room.host is not None
        return super().check_action(action, parameters)

    def action_lobby(self) -> None:
        self._room.choose_scene("lobby")
