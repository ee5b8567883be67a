"""A turn in a live room. The host judges the words, and the clock stops for nobody."""

from boggle_tui.game.turn import AnyTurn
from boggle_tui.ui.night.evening import Evening
from boggle_tui.ui.screens.playing.turn_screen import TurnScreen


class LivePlayScreen(TurnScreen):
    def __init__(self, evening: Evening, turn: AnyTurn, *, animate: bool) -> None:
        super().__init__(evening.dealer, turn, animate=animate)
        self._evening = evening

    def aside(self) -> str:
        return self._evening.trouble or super().aside()

    def hear_news(self) -> None:
        # After a dropped link, the host's list of words replaces ours.
        if (standing := self.turn.standing()) != self.standing:
            self.standing = standing
            self.draw()
        self.draw_bars()

    def action_stop(self) -> None:
        """At the deadline the results are on their way. Before it, the others play on."""
        if not self.turn.out_of_time:
            self._evening.step_aside("watching")
