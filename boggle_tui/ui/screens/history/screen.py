"""Past rounds, the trend and the records."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

from boggle_tui.coach.progress import Progress
from boggle_tui.game.dealer import Dealer
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import PastRound
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.history.charts import LengthChart, TrendChart
from boggle_tui.ui.screens.history.lists import RecordList, RoundList

_NARROW = 54


class HistoryScreen(GameScreen):
    AUTO_FOCUS = "RoundList"
    CSS_PATH = "history.tcss"
    HELP_NOTES = {"Records": "Set on unseen boards, with no hints and the standard rules"}
    BINDINGS = [
        key("enter", "open", "Review", "Enter", help="Open the round's review"),
        key("escape", "menu", "Back", "Esc", help="Back"),
        key("tab", "next_part", "More", "Tab", help="The charts and the records"),
    ]

    def __init__(self, dealer: Dealer, cursor: int) -> None:
        super().__init__(dealer)
        summaries = dealer.logbook.summaries()
        progress = Progress(summaries)
        self._tally = progress.tally()
        self._rounds = RoundList(summaries[::-1], cursor, narrow=self.app.size.width <= _NARROW)
        self._parts = [
            self._rounds,
            TrendChart(progress),
            LengthChart(progress),
            RecordList(progress),
        ]
        self._charts = Horizontal(*self._parts[1:3], id="charts")
        self._part = 0

    def compose_body(self) -> ComposeResult:
        return self._charts, self._parts[3], self._rounds

    def heading(self) -> str:
        return "History"

    def aside(self) -> str:
        return f"Against others: {self._tally}" if self._tally and not self.compact else self._tally

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "open":
            return bool(self._rounds.summaries) and self._rounds.display
        return self.compact or action != "next_part"

    def draw(self) -> None:
        """A small terminal shows one part at a time."""
        for number, part in enumerate(self._parts):
            part.display = not self.compact or number == self._part
        self._charts.display = any(chart.display for chart in self._charts.children)

    def action_next_part(self) -> None:
        self._part = (self._part + 1) % len(self._parts)
        self.draw()
        self.set_focus(self._rounds if self._rounds.display else None)
        self.draw_bars()

    @on(RoundList.OptionSelected)
    def action_open(self) -> None:
        cursor = self._rounds.highlighted or 0
        if round := self.dealer.logbook.round(self._rounds.summaries[cursor].id):
            self.go(PastRound(round, cursor))
        else:
            self.draw_bars()
