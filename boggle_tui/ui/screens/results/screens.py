"""The screens around the review: after a round that was just played, and from the history."""

import asyncio
from pathlib import Path

from textual import work
from textual.app import ComposeResult

from boggle_tui.coach.summary import summarise
from boggle_tui.play.round import Round
from boggle_tui.session.request import Request
from boggle_tui.session.session import Session
from boggle_tui.text.coaching import rating_text
from boggle_tui.text.history import record_name
from boggle_tui.text.hunts import overtime_report
from boggle_tui.text.rounds import title, with_dots
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import NO, QUIT, YES, key
from boggle_tui.ui.routes import HistoryList, NewRound, Route, Share
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.results.review_pane import HELP_NOTES, ReviewPane
from boggle_tui.ui.screens.results.sentences import question
from boggle_tui.ui.terminal.painting import until_painted

_REPLAY = key("b", "replay", help=N_("Replay this board"))


class ReviewScreen(GameScreen):
    """A screen that is one round's `ReviewPane`, from which it can be shared."""

    # A relative path would be looked for beside each subclass.
    CSS_PATH = Path(__file__).with_name("results.tcss")
    HELP_NOTES = HELP_NOTES

    _round: Round
    _pane: ReviewPane

    def compose(self) -> ComposeResult:
        yield self._pane

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return None if self._pane.picking_die else True

    def on_review_pane_shared(self, event: ReviewPane.Shared) -> None:
        self.go(Share(event.review))

    def action_replay(self) -> None:
        self.go(NewRound(Request.replay(self._round)))


class ResultsScreen(ReviewScreen):
    """The review of the round that has just ended, and the question whether to play again."""

    BINDINGS = [
        key("y", YES, N_("Yes"), help=N_("Play again")),
        key("n", NO, N_("No"), help=N_("Quit")),
        key("h", "history", help=N_("History, records and your rating"), spare="k"),
        _REPLAY,
    ]

    def __init__(self, session: Session, round: Round) -> None:
        super().__init__(session)
        self._round, self.language = round, round.language
        streak = session.history.streaks(round.language)[0] if round.daily_on_its_day else 0
        self.title = with_dots(title(round), _("streak {days}", days=streak) if streak else "")
        records = session.history.records_set_by(round)
        news = (
            _("New record! ({record})", record=record_name(records[0]))
            if records
            else overtime_report(len(round.late_words))
        )
        self._pane = ReviewPane(session, round, news=news, labels={QUIT.action: ""})

    def on_mount(self) -> None:
        self._pane.prompt = question(self._round)
        if summarise(self._round).rated:
            self._show_rating()

    def on_review_pane_ruled(self, event: ReviewPane.Ruled) -> None:
        self.session.rule_on(self._round, event.word)
        self._pane.show_round(self._round)
        self._pane.prompt = question(self._round)

    def on_review_pane_closed(self) -> None:
        self.action_menu()

    def action_again(self) -> None:
        self.go(NewRound())

    def action_leave_game(self) -> None:
        self.app.exit()

    def action_history(self) -> None:
        self.go(HistoryList())

    @work
    async def _show_rating(self) -> None:
        await until_painted(self)
        history = self.session.history
        rounds = history.rated_rounds(history.summaries(), self.language)
        if rating := await asyncio.to_thread(history.rating, rounds):
            self._pane.subtitle = _("Rating: {rating}", rating=rating_text(rating))


class PastRoundScreen(ReviewScreen):
    """The review of a round that was opened from the history, the calendar or the menu."""

    BINDINGS = [_REPLAY]

    def __init__(self, session: Session, round: Round, back: Route) -> None:
        super().__init__(session)
        self._round, self._back = round, back
        self.title, self.language = title(round), round.language
        self._pane = ReviewPane(session, round, labels={"back": _("Back")})

    def on_review_pane_ruled(self, event: ReviewPane.Ruled) -> None:
        self.session.rule_on(self._round, event.word)
        self._pane.show_round(self._round)

    def on_review_pane_closed(self) -> None:
        self.go(self._back)
