"""Past rounds, the trend, the records and the coach's view of them."""

import asyncio

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.reactive import var

from boggle_tui.coach.progress import Progress, kinds
from boggle_tui.coach.summary import RoundKind, summarise
from boggle_tui.session.session import Session
from boggle_tui.text.history import outcomes_text
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import Dailies, HistoryList, PastRound, YourWords
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.history.charts import (
    Chart,
    CoachNotes,
    LengthChart,
    RecordList,
    TrendChart,
)
from boggle_tui.ui.screens.history.round_list import RoundList
from boggle_tui.ui.terminal.painting import until_painted
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar


class HistoryScreen(GameScreen):
    """Lists the finished rounds, under the charts and records of one kind of round."""

    TITLE = N_("History")
    CSS_PATH = "history.tcss"
    HELP_NOTES = {
        N_("Records"): N_("Set on unseen boards, with no hints and the standard rules"),
        N_("Best hunt"): N_("The complete hunt with the fewest hints, and then the shortest time"),
        N_("Best score"): N_("Common points + the bonus for rare words, ranked by their sum"),
        N_("Rating"): N_(
            "Your last 20 timed, unaided rounds, beside the rivals on the same boards"
        ),
    }
    BINDINGS = [
        key(
            "enter",
            "open",
            N_("Review"),
            "Enter",
            help=N_("Open the round's review"),
            priority=True,
        ),
        key("escape", "menu", N_("Back"), "Esc", help=N_("Back")),
        key("tab", "next_part", N_("More"), "Tab", help=N_("The charts and the records")),
        key(
            "right",
            "kind(1)",
            N_("Other figures"),
            "←→",
            help=N_("The figures of another size, mode or language"),
            priority=True,
        ),
        key("left", "kind(-1)", priority=True),
        key(
            "d",
            "dailies",
            N_("Dailies"),
            help=N_("The calendar of daily boards, to play a missed one"),
        ),
        key("w", "words", N_("Words"), help=N_("Every word that you have found")),
    ]

    kind_number = var(0)
    """Which of the kinds of round the charts show."""
    part_number = var(0)
    """Which part a compact screen shows, as it has room for only one."""

    def __init__(self, session: Session, cursor: int) -> None:
        super().__init__(session)
        self._summaries = session.history.summaries()
        mode = session.settings.choices.mode
        self._kinds = kinds(self._summaries) or [RoundKind("4x4", mode, self.language.code)]
        # A hunt is listed by the day on which it began, so the last to finish may lie further down.
        if session.last_finished:
            latest = summarise(session.last_finished).kind
            self._kinds.sort(key=lambda kind: kind != latest)
        self._rounds = RoundList(self._summaries[::-1], cursor, narrow=self.narrow)
        self._coach = CoachNotes()
        self._coach.border_title = _("Coach")
        self._parts = [self._rounds, TrendChart(), LengthChart(), RecordList(), self._coach]

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history, tells_of_damage=True)
        yield Horizontal(*self._parts[1:3], id="charts")
        yield Horizontal(*self._parts[3:], id="notes")
        yield self._rounds
        yield KeyBar()

    def on_mount(self) -> None:
        self._ask_the_coach()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "open": bool(self._summaries) and self._rounds.display,
            "next_part": self.compact,
            "kind": len(self._kinds) > 1,
        }
        return applies.get(action, True)

    def watch_kind_number(self, number: int) -> None:
        progress = Progress(self._summaries, self._kinds[number])
        for chart in self.query(Chart):
            chart.progress = progress

    def watch_compact(self) -> None:
        if self.is_mounted:
            self.watch_part_number()

    def watch_part_number(self) -> None:
        for number, part in enumerate(self._parts):
            part.display = not self.compact or number == self.part_number
        for row in self.query(Horizontal):
            row.display = any(part.display for part in row.children)
        self.set_focus(self._rounds if self._rounds.display else None)
        outcomes = outcomes_text(self._summaries)
        self.sub_title = (
            _("Against others: {results}", results=outcomes)
            if outcomes and not self.compact
            else outcomes
        )
        self.refresh_bindings()

    def action_next_part(self) -> None:
        self.part_number = (self.part_number + 1) % len(self._parts)

    def action_kind(self, by: int) -> None:
        self.kind_number = (self.kind_number + by) % len(self._kinds)

    def action_dailies(self) -> None:
        self.go(Dailies(self.session.history.today))

    def action_words(self) -> None:
        self.go(YourWords())

    @on(RoundList.OptionSelected)
    def action_open(self) -> None:
        cursor = self._rounds.highlighted or 0
        if round := self.session.history.round(self._rounds.summaries[cursor].id):
            self.go(PastRound(round, back=HistoryList(cursor)))

    @work
    async def _ask_the_coach(self) -> None:
        # After the first frame, as the rating and the collection each take a moment.
        await until_painted(self)
        history, language = self.session.history, self.language
        # Another running game may have added words.
        history.recount_words()
        self._coach.border_title = _("Coach, in {language}", language=language.name)
        rating = await asyncio.to_thread(
            history.rating, history.rated_rounds(self._summaries, language)
        )
        self._coach.show(
            rating, history.collection(language), history.weakness(self._summaries, language)
        )
