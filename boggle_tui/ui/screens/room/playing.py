"""A turn in a live room. The host judges the words, and the clock stops for nobody."""

from boggle_tui.live.room_session import RoomSession
from boggle_tui.session.turn import AnyTurn
from boggle_tui.ui.screens.playing.turn_screen import TurnScreen
from boggle_tui.ui.widgets.note import Parts


class LivePlayScreen(TurnScreen):
    def __init__(self, evening: RoomSession, turn: AnyTurn, *, animate: bool) -> None:
        super().__init__(evening.dealer, turn, animate=animate)
        self._evening = evening
        self._trouble = ""

    def heading(self) -> str:
        return " · ".join(filter(None, [super().heading(), self._evening.match.next_round]))

    def tip_text(self) -> Parts:
        if self._trouble:
            return [(self._trouble, "bold $error"), " Your words are kept."]
        return super().tip_text()

    def submit(self, words: list[str]) -> None:
        super().submit(words)
        if self._trouble:
            self.verdict.show((f"… {self._last_word}", "$quiet"))

    def hear_news(self) -> None:
        # After a dropped link, the host's list of words replaces ours.
        news = self.turn.standing(), self._evening.trouble
        if news != (self.standing, self._trouble):
            self.standing, self._trouble = news
            self.draw()

    def action_stop(self) -> None:
        """At the deadline the results are on their way. Before it, the others play on."""
        if not self.turn.out_of_time:
            self._evening.step_aside("watching")
