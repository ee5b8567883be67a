"""The review of a finished round."""

import asyncio
from pathlib import Path

from textual import events, work
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size

from boggle_tui.coach.findings import findings
from boggle_tui.coach.progress import summarise
from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.language.model import Language
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import Request
from boggle_tui.ui.keys import Typed, TypingGuard
from boggle_tui.ui.routes import History, Menu, NewRound, Share
from boggle_tui.ui.screens.guarded import GuardedScreen
from boggle_tui.ui.screens.results import sentences
from boggle_tui.ui.screens.results.bindings import BINDINGS, HELP_NOTES
from boggle_tui.ui.screens.results.cursor_panel import CursorPanel
from boggle_tui.ui.screens.results.filter import ResultsFilter
from boggle_tui.ui.screens.results.panels import Panels
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.note import Note

# The rows that one's own panels want, and those that each other player's adds.
_OWN_ROWS, _PLAYER_ROWS = 26, 5
_ROWS_FOR_FULL_DETAIL = 20
_NARROWEST_PANELS = 36
_ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class ResultsScreen(GuardedScreen):
    CSS_PATH = Path(__file__).with_name("results.tcss")
    BINDINGS = list(BINDINGS)
    HELP_NOTES = HELP_NOTES

    def __init__(
        self, dealer: Dealer, round: Round, guard: TypingGuard, listed_at: int | None = None
    ) -> None:
        """`listed_at` is the round's place in the history, when it is opened from there."""
        super().__init__(dealer, Picture(round.tray), guard)
        self._round = round
        self._listed_at = listed_at
        self._review = Review(round)
        self._findings = findings(self._review)
        records = dealer.logbook.records_set_by(round) if listed_at is None else []
        self._news = f"New record! ({records[0]})" if records else ""
        self._rating = ""
        counts = listed_at is None and round.daily_on_its_day
        self._streak = f" · streak {dealer.logbook.streaks(round.language)[0]}" if counts else ""
        self._lens = ResultsFilter(
            round, everyone=round.at_a_table or not round.people, disputing=self.may_dispute
        )
        self._picking_die = False
        self._summary = Note("summary")
        self._panels = Panels(round)
        self._detail = Note("detail", fixed=True)
        self._detail_room = Size()

    @property
    def language(self) -> Language:
        return self._round.language

    @property
    def may_dispute(self) -> bool:
        return self._round.at_a_table

    @property
    def _panel(self) -> CursorPanel | None:
        return self.focused if isinstance(self.focused, CursorPanel) else None

    @property
    def _word(self) -> str:
        return self._panel.word if self._panel else ""

    def compose_body(self) -> ComposeResult:
        yield self._summary
        yield from super().compose_body()
        yield self._detail

    def compose_side(self) -> ComposeResult:
        yield self._panels

    def on_mount(self) -> None:
        if self._listed_at is None and summarise(self._round).rated:
            self._show_rating()

    def heading(self) -> str:
        return self._round.title + self._streak

    def aside(self) -> str:
        die = self._lens.die
        return self._rating if die is None else sentences.filter_note(self._round.tray, die)

    def prompt(self) -> str:
        if self._picking_die:
            return "Arrows pick a die. Enter keeps it."
        return super().prompt() or (self.question() if self._listed_at is None else "")

    def question(self) -> str:
        return sentences.question(self._round)

    def key_descriptions(self) -> dict[str, str]:
        changes = [
            ("quit", "", self._listed_at is None),
            ("word(1)", "", self._round.contested),
            ("share", "", self.may_dispute or self._round.among_friends),
            ("next_player", "Next player", not self._lens.everyone),
            ("view", "Own words", self._lens.everyone),
            ("back", "History", self._listed_at is not None),
            ("back", "All dice", self._lens.die is not None),
        ]
        return {action: label for action, label, holds in changes if holds}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self._picking_die:
            return action in ("filter", "help") or None
        applies = {
            "again": self._listed_at is None,
            "no_more": self._listed_at is None,
            "history": self._listed_at is None,
            "view": self._round.contested and bool(self._round.people),
            "group": bool(self._round.people),
            "next_player": self._round.among_friends,
            "rare": bool(self._round.people and self._review.rare_missed) or self._lens.rare,
            "accept": not self.may_dispute and (self._round.may_rule_on(self._word) or None),
            "dispute": self.may_dispute,
        }
        return applies.get(action, True) and super().check_action(action, parameters)

    def room_for_tray(self) -> Size:
        width = self.app.size.width
        widest = width // 2 if self.compact else min(width * 11 // 20, width - _NARROWEST_PANELS)
        margin = 0 if self.compact or self._table_rows < _OWN_ROWS else 2
        return Size(widest, self._table_rows - self._fewest_detail_rows - margin)

    @property
    def _fewest_detail_rows(self) -> int:
        """A match's extra line must not cost the dice their large letters."""
        return 3 if self.compact or self._table_rows < _ROWS_FOR_FULL_DETAIL else 4

    @property
    def _table_rows(self) -> int:
        return self.app.size.height - 2 - len(self._summary_lines())

    def fit(self) -> None:
        """The detail takes what the tray leaves of its column, or of a compact screen's width."""
        super().fit()
        spare = 0 if self.compact else self._table_rows - self.tray_view.rows_wanted
        rows = max(spare, self._fewest_detail_rows)
        width = self.app.size.width if self.compact else self.tray_view.columns_taken
        self.tray_view.styles.height = max(self._table_rows - rows, 1)
        self._detail.styles.width, self._detail.styles.height = width, rows
        self._detail_room = Size(max(width - 2, 1), rows)

    def draw(self) -> None:
        self._summary.show(Content("\n").join(self._summary_lines()))
        self._draw_panels()
        if self.focused not in (panels := self.focus_chain):
            missed = self._panels.missed
            self.set_focus(missed if missed in panels else next(iter(panels), None))
        self._draw_word()

    def intercept(self, event: Typed) -> bool:
        if super().intercept(event):
            return True
        if not (self._picking_die and isinstance(event, events.Key)):
            return False
        if event.key in _ARROWS:
            tray, (down, across) = self._round.tray, _ARROWS[event.key]
            row, column = divmod(self._lens.die or 0, tray.columns)
            row, column = (row + down) % tray.rows, (column + across) % tray.columns
            self._lens.die = row * tray.columns + column
        elif event.key in ("enter", "space", "escape"):
            self._picking_die = False
            self._lens.die = None if event.key == "escape" else self._lens.die
        else:
            return False
        self._start_over()
        return True

    def point(self, event: events.MouseEvent) -> None:
        cell = self.tray_view.cell_at(event.screen_offset)
        if isinstance(event, events.MouseDown) and cell is not None and not self.guard.time_is_up:
            self._lens.die, self._picking_die = None if cell == self._lens.die else cell, False
            self._start_over()

    def on_click(self, event: events.Click) -> None:
        self._draw_word()

    def action_word(self, by: int) -> None:
        if self._panel:
            self._move_to(self._panel.words_away(by), by)

    def action_line(self, by: int) -> None:
        if self._panel:
            self._move_to(self._panel.lines_away(by), by)

    def action_panel(self, by: int, index: int = 0) -> None:
        (self.focus_next if by > 0 else self.focus_previous)()
        self.action_place(index)

    def action_place(self, index: int) -> None:
        if self._panel:
            self._panel.place(index)
        self._draw_word()

    def action_view(self) -> None:
        self._lens.everyone = not self._lens.everyone
        self._start_over()

    def action_next_player(self) -> None:
        people = self._round.people
        self._lens.everyone = False
        self._review_again(people[(people.index(self._review.player) + 1) % len(people)])

    def action_rare(self) -> None:
        self._lens.rare, self._lens.everyone = not self._lens.rare, False
        self._start_over()

    def action_sort(self) -> None:
        self._lens.alphabetical = not self._lens.alphabetical
        self._start_over()

    def action_group(self) -> None:
        self._lens.by_family, self._lens.everyone = not self._lens.by_family, False
        self._start_over()

    def action_filter(self) -> None:
        self._picking_die = self._lens.die is None
        self._lens.die = 0 if self._picking_die else None
        self._start_over()

    def action_accept(self) -> None:
        word = self._word
        self.dealer.rulings.reverse(self._round, word)
        self._follow(word, self._panels.missed)

    def action_dispute(self) -> None:
        word, panel = self._word, self._panel
        if self._round.may_dispute(word):
            self.dispute(word)
            self._follow(word, panel)

    def dispute(self, word: str) -> None:
        self.dealer.rulings.dispute(self._round, word)

    def action_again(self) -> None:
        self.go(NewRound())

    def action_no_more(self) -> None:
        self.app.exit()

    def action_history(self) -> None:
        self.go(History())

    def action_replay(self) -> None:
        self.go(NewRound(Request.replay(self._round)))

    def action_share(self) -> None:
        self.go(Share(self._review))

    def action_back(self) -> None:
        if self._lens.die is not None:
            self.action_filter()
        else:
            self.leave()

    def leave(self) -> None:
        self.go(Menu() if self._listed_at is None else History(self._listed_at))

    @work
    async def _show_rating(self) -> None:
        await self.painted()
        logbook = self.dealer.logbook
        if rating := await asyncio.to_thread(
            logbook.rating, logbook.rated_rounds(logbook.summaries(), self._round.language)
        ):
            self._rating = f"Rating: {rating}"
            self.draw_bars()

    def _summary_lines(self) -> list[Content]:
        return sentences.summary(self._review, self._news, compact=self.compact)

    def _draw_panels(self) -> None:
        others = len(self._round.players) - 1
        roomy = self._table_rows >= _OWN_ROWS + others * _PLAYER_ROWS
        self._panels.show(
            self._review, self._findings, self._lens, roomy=roomy, compact=self.compact
        )

    def _draw_word(self) -> None:
        tray, word, die = self._round.tray, self._word, self._lens.die
        coach, standings = self._panels.coach, self._panels.standings
        if self._panel is standings:
            name = Reckoning(self._round).standings[standings.cursor].name
            if name != self._lens.chosen:
                self._lens.chosen = name
                self._draw_panels()
        if finding := self._findings[coach.cursor] if self._panel is coach else None:
            picture = Picture(tray, finding.path, marked=finding.marked, mark="!")
            detail = sentences.finding_detail(finding)
        else:
            own = self._panel in self._panels.own
            hidden = not own and word in self._round.answers.unlisted
            path = None if hidden else trace_promptly(tray, word, through=die)
            picture = Picture(tray, path or (), marked=() if die is None else (die,), mark="F")
            detail = (
                sentences.word_detail(word, self._review, own=own, disputing=self.may_dispute)
                if word
                else []
            )
        self._panels.missed.spotlit = finding.words if finding else ()
        self._panels.missed.refresh()
        self.tray_view.show(picture)
        self._detail.show(sentences.fitted(detail, self._detail_room))

    def _move_to(self, index: int | None, direction: int) -> None:
        """Past a panel's edge, the cursor enters the next panel from the near side."""
        if index is None:
            self.action_panel(direction, 0 if direction > 0 else -1)
        else:
            self.action_place(index)

    def _follow(self, word: str, was_in: CursorPanel | None) -> None:
        """After a ruling the cursor stays on its word, so that a second press takes it back."""
        self._review_again(self._review.player)
        panels = self._panels.own if was_in in self._panels.own else [was_in] if was_in else []
        for panel in reversed(panels):
            if word and word in (words := [chip.word for chip in panel.chips]) and panel.display:
                self.set_focus(panel)
                self.action_place(words.index(word))

    def show_round(self, round: Round) -> None:
        """The same round, after a ruling that was made elsewhere."""
        word, panel = self._word, self._panel
        self._round = self._lens.round = round
        self._review = Review(round)
        self.fit()
        self._follow(word, panel)

    def _review_again(self, player: Player) -> None:
        self._review = Review(self._round, player)
        self._findings = findings(self._review)
        self._start_over()

    def _start_over(self) -> None:
        """The panels hold other words now, so the cursor goes back to the top."""
        for panel in self.query(CursorPanel):
            panel.cursor = 0
        self.set_focus(None)
        self.redraw()
