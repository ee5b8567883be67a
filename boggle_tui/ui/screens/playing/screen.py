"""A turn at this keyboard, which can pause and take hints."""

from textual import events

from boggle_tui.session.dealer import Dealer
from boggle_tui.session.turn import Turn
from boggle_tui.ui.routes import TurnOver
from boggle_tui.ui.screens.playing.turn_screen import TurnScreen


class PlayScreen(TurnScreen):
    turn: Turn

    def __init__(self, dealer: Dealer, turn: Turn, *, animate: bool) -> None:
        super().__init__(dealer, turn, animate=animate)
        self.has_aids = self.has_goals = turn.has_aids

    def words_title(self) -> str:
        return f"{self.turn.name}'s words" if self.turn.name else super().words_title()

    def key_descriptions(self) -> dict[str, str]:
        return super().key_descriptions() if self.has_aids else {"finish": "End of list"}

    def point(self, event: events.MouseEvent) -> None:
        if self.turn.paused and self.tray_view.pressed_by(event):
            self.action_pause()
        else:
            super().point(event)

    def action_enter(self) -> None:
        if self.turn.paused:
            self.action_pause()
        else:
            super().action_enter()

    def action_stop(self) -> None:
        self.go(TurnOver(self.turn))

    def action_pause(self) -> None:
        self.turn.toggle_pause()
        self.tick()
        self.redraw()

    def action_hint(self) -> None:
        self.turn.take_hint()
        self.redraw()
