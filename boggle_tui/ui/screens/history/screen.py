"""Past rounds, the trend, the records and the coach's view of them."""

import asyncio

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal

from boggle_tui.coach.progress import Progress, kinds, tally
from boggle_tui.session.dealer import Dealer
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import PastRound, YourWords
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.history.charts import (
    Chart,
    CoachNotes,
    LengthChart,
    RecordList,
    TrendChart,
)
from boggle_tui.ui.screens.history.round_list import RoundList

_NARROW = 54


class HistoryScreen(GameScreen):
    AUTO_FOCUS = "RoundList"
    CSS_PATH = "history.tcss"
    TELLS_OF_DAMAGE = True
    HELP_NOTES = {
        "Records": "Set on unseen boards, with no hints and the standard rules",
        "Best score": "Common points + the bonus for rare words, ranked by their sum",
        "Rating": "Your last 20 timed, unaided rounds, beside the rivals on the same boards",
    }
    BINDINGS = [
        key("enter", "open", "Review", "Enter", help="Open the round's review"),
        key("escape", "menu", "Back", "Esc", help="Back"),
        key("tab", "next_part", "More", "Tab", help="The charts and the records"),
        key(
            "right",
            "kind(1)",
            "Other figures",
            "←→",
            help="The figures of another size, mode or language",
        ),
        key("left", "kind(-1)"),
        key("w", "words", "Words", help="Every word that you have found"),
    ]

    def __init__(self, dealer: Dealer, cursor: int) -> None:
        super().__init__(dealer)
        self._summaries = dealer.logbook.summaries()
        self._kinds = kinds(self._summaries) or ["4x4 relaxed"]
        self._tally = tally(self._summaries)
        self._rounds = RoundList(
            self._summaries[::-1], cursor, narrow=self.app.size.width <= _NARROW
        )
        self._coach = CoachNotes()
        self._parts = [self._rounds, TrendChart(), LengthChart(), RecordList(), self._coach]
        self._part = 0

    def compose_body(self) -> ComposeResult:
        yield Horizontal(*self._parts[1:3], id="charts")
        yield Horizontal(*self._parts[3:], id="notes")
        yield self._rounds

    def on_mount(self) -> None:
        self.action_kind(0)
        self._ask_the_coach()

    def heading(self) -> str:
        return "History"

    def aside(self) -> str:
        return f"Against others: {self._tally}" if self._tally and not self.compact else self._tally

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "open": bool(self._summaries) and self._rounds.display,
            "next_part": self.compact,
            "kind": len(self._kinds) > 1,
        }
        return applies.get(action, True)

    def draw(self) -> None:
        """A small terminal shows one part at a time."""
        for number, part in enumerate(self._parts):
            part.display = not self.compact or number == self._part
        for row in self.query(Horizontal):
            row.display = any(part.display for part in row.children)
        self.set_focus(self._rounds if self._rounds.display else None)

    def action_next_part(self) -> None:
        self._part = (self._part + 1) % len(self._parts)
        self.redraw()

    def action_kind(self, by: int) -> None:
        self._kinds = self._kinds[by:] + self._kinds[:by]
        progress = Progress(self._summaries, self._kinds[0])
        for chart in self.query(Chart):
            chart.show(progress)

    def action_words(self) -> None:
        self.go(YourWords())

    @on(RoundList.OptionSelected)
    def action_open(self) -> None:
        cursor = self._rounds.highlighted or 0
        if round := self.dealer.logbook.round(self._rounds.summaries[cursor].id):
            self.go(PastRound(round, cursor))
        else:
            self.draw_bars()

    @work
    async def _ask_the_coach(self) -> None:
        """After the first frame, as the rating and the collection each take a moment."""
        await self.painted()
        logbook, language = self.dealer.logbook, self.dealer.setup.language
        self._coach.border_title = f"Coach, in {language.name}"
        rating = await asyncio.to_thread(
            logbook.rating, logbook.rated_rounds(self._summaries, language)
        )
        self._coach.show(rating, logbook.collection(), logbook.weakness(self._summaries))
