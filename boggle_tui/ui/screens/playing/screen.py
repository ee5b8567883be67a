"""A turn at this keyboard, which can pause and take hints."""

from boggle_tui.game.dealer import Dealer
from boggle_tui.game.turn import Turn
from boggle_tui.ui.routes import TurnOver
from boggle_tui.ui.screens.playing.turn_screen import TurnScreen
from boggle_tui.ui.widgets.note import Parts


class PlayScreen(TurnScreen):
    turn: Turn

    def __init__(self, dealer: Dealer, turn: Turn, *, animate: bool) -> None:
        super().__init__(dealer, turn, animate=animate)
        self.has_aids = turn.has_aids

    def tip_text(self) -> Parts:
        if self.has_aids:
            return super().tip_text()
        return [(f"{self.turn.name}'s list.", "bold $accent")]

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
