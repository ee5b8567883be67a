"""Past rounds, the trend and the records."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from boggle_tui.game import Game
from boggle_tui.play.progress import Progress
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.widgets.charts import LengthChart, TrendChart
from boggle_tui.ui.widgets.history_lists import RecordList, RoundList

_PAGE = 10


class HistoryScreen(GameScreen):
    CSS_PATH = "history.tcss"
    HELP_TOPIC = "history"
    BINDINGS = [
        key("enter", "open", "Review", "Enter"),
        key("escape", "app.opening", "Back", "Esc"),
        key("tab", "next_part", "More", "Tab"),
        key("down", "move(1)", "Rounds", "↑↓"),
        key("up", "move(-1)"),
        key("pagedown", f"move({_PAGE})"),
        key("pageup", f"move(-{_PAGE})"),
        key("end", "move(1000000000)"),
        key("home", "move(-1000000000)"),
    ]

    def __init__(self, game: Game, cursor: int) -> None:
        super().__init__(game)
        summaries = game.store.summaries()
        progress = Progress(summaries)
        self._tally = progress.tally()
        self._rounds = RoundList(summaries[::-1], cursor)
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
        if action in ("open", "move"):
            return bool(self._rounds.summaries) and self._rounds.display
        return self.compact or action != "next_part"

    def draw(self) -> None:
        """A small terminal shows one part at a time."""
        for number, part in enumerate(self._parts):
            part.display = not self.compact or number == self._part
        self._charts.display = any(chart.display for chart in self._charts.children)

    def action_next_part(self) -> None:
        self._part = (self._part + 1) % len(self._parts)
        self.redraw()

    def action_move(self, by: int) -> None:
        self._rounds.move(by)

    async def action_open(self) -> None:
        if round := self.game.store.round(self._rounds.summaries[self._rounds.cursor].id):
            await self.app.show_past_round(round, self._rounds.cursor)
        else:
            self.draw_bars()
