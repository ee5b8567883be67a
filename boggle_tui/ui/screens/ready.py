"""Before a turn that no shake leads into: the tray stays hidden until its player is ready."""

from textual.app import ComposeResult

from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.round import Round
from boggle_tui.session.dealer import Dealer
from boggle_tui.ui.keys import TypingGuard, key
from boggle_tui.ui.routes import Play
from boggle_tui.ui.screens.guarded import GuardedScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.note import Note


class ReadyScreen(GuardedScreen):
    HELP_NOTES = {"↓": "After time ran out: go on, without waiting for the typing to stop"}
    BINDINGS = [key("enter", "start", "Start", "Enter", help="Show the tray and start the clock")]

    def __init__(self, dealer: Dealer, round: Round, guard: TypingGuard) -> None:
        super().__init__(dealer, Picture(round.tray, covered=True), guard)
        self._round = round
        self._call = Note("call")
        self._about = Note("about")

    def compose_side(self) -> ComposeResult:
        return self._call, self._about

    def heading(self) -> str:
        return self._round.title

    def draw(self) -> None:
        round, time_left = self._round, self._round.time_left
        order = (
            f"\n{'✓' if turn < round.turn else '›' if turn == round.turn else ' '} {person.name}"
            for turn, person in enumerate(round.people if round.among_friends else ())
        )
        self._call.show(f"{round.player.name}'s turn" if round.among_friends else "Ready?")
        self._about.show(
            "Others, look away. " if round.among_friends else "",
            "" if time_left is None else f"You have {minutes_and_seconds(time_left)}. ",
            ("Enter", "bold"),
            " starts.\n",
            *order,
        )

    def action_start(self) -> None:
        self.go(Play(self._round))
