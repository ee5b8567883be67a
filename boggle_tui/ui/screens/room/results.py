"""The results of a live round. The host starts the next one, and settles disputes."""

from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.round import Round
from boggle_tui.ui.keys import TypingGuard
from boggle_tui.ui.screens.results.screen import ResultsScreen


class LiveResultsScreen(ResultsScreen):
    def __init__(self, evening: RoomSession, round: Round, guard: TypingGuard) -> None:
        self._evening = evening
        super().__init__(evening.dealer, round, guard)

    @property
    def may_dispute(self) -> bool:
        return self._evening.host is not None

    def question(self) -> str:
        if self._evening.host:
            return super().question()
        return self._evening.trouble or "Wait for the host."

    def key_descriptions(self) -> dict[str, str]:
        own = (
            {"back": "Lobby"}
            if self._evening.host
            else {"back": "Lobby", "no_more": "Leave", "share": ""}
        )
        return super().key_descriptions() | own

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("replay", "accept", "history") or (
            action == "again" and not self._evening.host
        ):
            return False
        return super().check_action(action, parameters)

    def hear_news(self) -> None:
        results = self._evening.results
        if results and results is not self._round:
            self.show_round(results)
        self.draw_bars()

    def dispute(self, word: str) -> None:
        if self._evening.host:
            self._evening.host.dispute(word)

    def action_again(self) -> None:
        self._evening.start_round()

    def action_no_more(self) -> None:
        self.app.simulate_key("ctrl+c")

    def leave(self) -> None:
        self._evening.step_aside("lobby")
