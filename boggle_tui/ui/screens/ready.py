"""Before a turn that no shake leads into: the tray stays hidden until its player is ready."""

from textual.app import ComposeResult

from boggle_tui.game.dealer import Dealer
from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.round import Round
from boggle_tui.ui.keys import TIME_UP_PROMPT, Typed, TypingGuard, key
from boggle_tui.ui.routes import Play
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.note import Note


class ReadyScreen(TrayScreen):
    HELP_NOTES = {"↓": "After time ran out: go on, without waiting for the typing to stop"}
    BINDINGS = [key("enter", "start", "Start", "Enter", help="Show the tray and start the clock")]

    def __init__(self, dealer: Dealer, round: Round, guard: TypingGuard) -> None:
        super().__init__(dealer, Picture(round.tray, covered=True))
        self._round = round
        self._guard = guard
        self._call = Note("call")
        self._about = Note("about")

    def compose_side(self) -> ComposeResult:
        return self._call, self._about

    def on_mount(self) -> None:
        if self._guard.time_is_up:
            self.set_interval(0.2, self.draw_bars)

    def heading(self) -> str:
        return self._round.title

    def prompt(self) -> str:
        return TIME_UP_PROMPT if self._guard.time_is_up else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "start" or not self._guard.time_is_up or None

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

    def intercept(self, event: Typed) -> bool:
        return self._guard.absorbs(event)

    def action_start(self) -> None:
        self.go(Play(self._round))
