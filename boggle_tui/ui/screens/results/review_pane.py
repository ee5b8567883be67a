"""The review of a finished round: its summary, the tray, and the panels of words to browse."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.reactive import var

from boggle_tui.coach.findings import Finding, findings
from boggle_tui.coach.summary import Unrated
from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.session.session import Session
from boggle_tui.text.coaching import placing_text
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import MORE, key
from boggle_tui.ui.screens.base import is_compact
from boggle_tui.ui.screens.results import sentences
from boggle_tui.ui.screens.results.cursor_panel import CursorPanel
from boggle_tui.ui.screens.results.detail import Detail, TrayColumn
from boggle_tui.ui.screens.results.filter import ResultsFilter
from boggle_tui.ui.screens.results.panels import Panels
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note

HELP_NOTES = {
    N_("Marks"): N_("~ a word of yours with more added, * rare, ? hinted"),
    "": N_("+ planted, ✓ after time, (shared), ✗ refused, ★ winner or unique"),
}

Rulings = Literal["accept", "dispute", "none"]
"""What the viewer may do about a word: accept it for themselves, or referee it for everybody."""

_PAGE_LINES = 6
_ROWS_FOR_OWN_PANELS = 26
_ROWS_FOR_ANOTHER_PLAYER = 5
_ROWS_FOR_FULL_DETAIL = 20
_ROWS_OF_THE_BARS = 2
_BIG_TRAY_ROWS = 6
_ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class ReviewPane(Vertical, can_focus=True):
    """A round's review: its summary, the tray and the panels of words.

    It changes nothing itself, but posts a message when the viewer rules, shares or leaves.
    """

    # Only the few keys that matter most have a label, for the key bar.
    BINDINGS = [
        key("v", "view", N_("Everyone"), help=N_("Every player's words, or your own panels")),
        key(
            "x",
            "dispute",
            N_("Allow/strike"),
            help=N_("Allow or strike the word, for all who wrote it"),
        ),
        key(
            "right",
            "word(1)",
            N_("Words"),
            "←↑↓→",
            help=N_("See a word's path and meaning, or a finding"),
        ),
        key("tab", "panel(1)", shown="Tab", help=N_("The next panel; Home and End stay in it")),
        key("c", "share", N_("Share"), help=N_("Share: codes for a friend, and the daily summary")),
        key("m", "all_missed", N_("All missed"), help=N_("Every missed word, or a few easy ones")),
        key("p", "next_player", help=N_("The next friend's panels")),
        key("r", "rare", help=N_("Rare words that you missed, or the common ones")),
        key("g", "group", help=N_("Group the missed words by family")),
        key("s", "sort", help=N_("Sort by alphabet or by points"), spare="z"),
        key("f", "filter", help=N_("Filter by a die; a click on one does it too")),
        key("a", "accept", help=N_("Accept a word that the list lacks, or take that back")),
        key("escape", "back", N_("Menu"), "Esc", help=N_("Back")),
        MORE,
        key("left", "word(-1)"),
        key("up", "line(-1)"),
        key("down", "line(1)"),
        key("pageup", f"line(-{_PAGE_LINES})"),
        key("pagedown", f"line({_PAGE_LINES})"),
        key("shift+tab", "panel(-1)"),
        key("home", "place(0)"),
        key("end", "place(-1)"),
    ]

    filter = var(ResultsFilter(), init=False)
    picking_die = var(False, init=False)
    """Whether the arrows are moving the filter's die, and not the cursor."""
    prompt = var("", init=False)
    subtitle = var("", init=False)

    @dataclass
    class Ruled(Message):
        """The viewer wants the verdict on this word reversed."""

        word: str

    @dataclass
    class Shared(Message):
        """The viewer wants the codes for this player's round."""

        review: Review

    class Closed(Message):
        """The viewer wants to go back."""

    def __init__(
        self,
        session: Session,
        round: Round,
        *,
        labels: Mapping[str, str],
        news: str = "",
        rulings: Rulings | None = None,
    ) -> None:
        """Make the review of a finished round.

        `labels` replace those of the key bar, by action, and `news` goes beside the score.
        `rulings` says what the viewer may do about a word. With None, they may dispute words in a
        refereed round, and accept them in any other.
        """
        super().__init__()
        self._history = session.history
        self._labels = labels
        self._news = news
        self._rulings = rulings or ("dispute" if round.refereed else "accept")
        self._review = Review(round)
        self._placing = self._history.placing(round)
        if isinstance(self._placing, Unrated) and not (round.in_a_room or round.refereed):
            self.set_reactive(ReviewPane.subtitle, placing_text(self._placing))
        self._findings = _coaching(self._review)
        self._tray = TrayView(Picture(round.tray), session.settings, round.language)
        self._panels = Panels(round, disputing=self._rulings == "dispute")
        everyone = round.refereed or not round.people or not round.scoring.ranks
        self.set_reactive(ReviewPane.filter, ResultsFilter(everyone))

    def compose(self) -> ComposeResult:
        yield TitleBar(self._history)
        yield Note("summary")
        with Horizontal(id="table"):
            yield TrayColumn(self._tray, Detail(id="detail"))
            yield Vertical(self._panels, id="side")
        yield KeyBar()

    def allow_focus(self) -> bool:
        # With no word to put the cursor on, the pane's keys must still work.
        return not self._panels.with_words

    def show_round(self, round: Round) -> None:
        """Show the round again after a word's verdict has changed.

        The cursor stays on that word, so that the change is easy to undo.
        """
        word, panel, name = self._word, self._panel, self._review.player.name
        self._review_again(round, next((it for it in round.people if it.name == name), round.me))
        # One's own word may have moved to another panel. If several have it, the first wins.
        for one in reversed(self._panels.own if panel in self._panels.own else [panel]):
            if word and one in self._panels.with_words and word in one.words:
                self.screen.set_focus(one)
                self.action_place(one.words.index(word))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self.picking_die:
            # None disables a key, but leaves it in the help.
            return True if action == "filter" else None
        round = self._round
        applies = {
            "view": round.contested and bool(round.people),
            "group": bool(round.people),
            "all_missed": self._is_for_a_beginner,
            "next_player": round.among_friends,
            "rare": bool(round.people and self._review.rare_missed) or self.filter.rare,
            "accept": self._rulings == "accept" and (round.may_rule_on(self._word) or None),
            "dispute": self._rulings == "dispute",
        }
        return applies.get(action, True)

    # Moving the cursor

    def action_word(self, by: int) -> None:
        if self._panel:
            self._move_to(self._panel.words_away(by), by)

    def action_line(self, by: int) -> None:
        if self._panel:
            self._move_to(self._panel.lines_away(by), by)

    def action_panel(self, by: int, index: int = 0) -> None:
        if by > 0:
            self.screen.focus_next()
        else:
            self.screen.focus_previous()
        self.action_place(index)

    def action_place(self, index: int) -> None:
        if self._panel:
            self._panel.move_cursor(index)
        self._show_word()

    def _move_to(self, index: int | None, direction: int) -> None:
        """Put the cursor on the word at that index of its panel.

        With None it goes to the next panel if `direction` is positive, and otherwise to the one
        before.
        """
        if index is None:
            self.action_panel(direction, 0 if direction > 0 else -1)
        else:
            self.action_place(index)

    # Choosing which words to show

    def action_view(self) -> None:
        self.filter = replace(self.filter, everyone=not self.filter.everyone)

    def action_rare(self) -> None:
        self.filter = replace(self.filter, rare=not self.filter.rare, everyone=False)

    def action_all_missed(self) -> None:
        self.filter = replace(self.filter, all_missed=not self.filter.all_missed, everyone=False)

    def action_sort(self) -> None:
        self.filter = replace(self.filter, alphabetical=not self.filter.alphabetical)

    def action_group(self) -> None:
        self.filter = replace(self.filter, by_family=not self.filter.by_family, everyone=False)

    def action_next_player(self) -> None:
        people = self._round.people
        following = people[(people.index(self._review.player) + 1) % len(people)]
        self.filter = replace(self.filter, everyone=False)
        self._review_again(self._round, following)

    def action_filter(self) -> None:
        self.picking_die = self.filter.die is None
        self.filter = replace(self.filter, die=0 if self.picking_die else None)

    def on_key(self, event: events.Key) -> None:
        if self.picking_die and event.key in _ARROWS:
            event.stop()
            tray, (down, across) = self._round.tray, _ARROWS[event.key]
            row, column = divmod(self.filter.die or 0, tray.columns)
            row, column = (row + down) % tray.rows, (column + across) % tray.columns
            self.filter = replace(self.filter, die=row * tray.columns + column)
        elif self.picking_die and event.key in ("enter", "space", "escape"):
            event.stop()
            self.picking_die = False
            if event.key == "escape":
                self.filter = replace(self.filter, die=None)

    def on_tray_view_die_pressed(self, event: TrayView.DiePressed) -> None:
        self.picking_die = False
        is_chosen = event.cell == self.filter.die
        self.filter = replace(self.filter, die=None if is_chosen else event.cell)

    # What the screen must act on

    def action_accept(self) -> None:
        self.post_message(self.Ruled(self._word))

    def action_dispute(self) -> None:
        if self._round.may_dispute(self._word):
            self.post_message(self.Ruled(self._word))

    def action_share(self) -> None:
        self.post_message(self.Shared(self._review))

    def action_back(self) -> None:
        if self.filter.die is None:
            self.post_message(self.Closed())
        else:
            self.action_filter()

    # Showing it

    @property
    def _round(self) -> Round:
        return self._review.round

    @property
    def _is_for_a_beginner(self) -> bool:
        return self._round.skill_of(self._review.player) == "beginner"

    @property
    def _panel(self) -> CursorPanel | None:
        """The panel that has the cursor, or None if no panel has the focus."""
        return self.screen.focused if isinstance(self.screen.focused, CursorPanel) else None

    @property
    def _word(self) -> str:
        """The word under the cursor, or "" if there is none."""
        return self._panel.word if self._panel else ""

    def _review_again(self, round: Round, player: Player) -> None:
        self._review = Review(round, player)
        self._findings = _coaching(self._review)
        self.watch_filter()

    def watch_filter(self) -> None:
        # The panels hold other words now, so the cursor goes back to the top.
        for panel in self.query(CursorPanel):
            panel.cursor = 0
        self.screen.set_focus(None)
        self._show_all()

    @on(events.Mount)
    @on(events.Resize)
    def _show_all(self) -> None:
        compact = is_compact(self.app.size)
        # Where six rows of dice would be slivers, the text gives up its rows to them.
        is_big = self._round.tray.rows >= _BIG_TRAY_ROWS
        cramped = is_big and self.app.size.height < _ROWS_FOR_OWN_PANELS
        summary = sentences.summary(
            self._review, self._placing, self._news, compact=compact, bests=not cramped
        )
        width = max(self.app.size.width - 2, 1)
        summary_rows = sum(1 if compact else len(line.wrap(width)) for line in summary)
        self.set_class(cramped and summary_rows > 1, "-cramped")
        self.query_one("#summary", Note).show(Content("\n").join(summary))
        rows = self.app.size.height - _ROWS_OF_THE_BARS - summary_rows
        # A match's extra line must not cost the dice their large letters.
        self.set_class(cramped or rows < _ROWS_FOR_FULL_DETAIL, "-short")
        self.set_class(rows >= _ROWS_FOR_OWN_PANELS, "-tall")
        others = len(self._round.players) - 1
        roomy = rows >= _ROWS_FOR_OWN_PANELS + others * _ROWS_FOR_ANOTHER_PLAYER
        self._panels.show(self._review, self._findings, self.filter, roomy=roomy, compact=compact)
        self._focus_a_panel()
        self._show_word()
        self._show_bars()

    def _focus_a_panel(self) -> None:
        """Unless a panel with words has the focus, give it to one, or else to the pane."""
        with_words = self._panels.with_words
        if self.screen.focused not in with_words:
            first = self._panels.own[0] if self._is_for_a_beginner else self._panels.missed
            self.screen.set_focus(first if first in with_words else next(iter(with_words), self))

    @on(CursorPanel.Clicked)
    def _show_word(self) -> None:
        """Trace and describe what is under the cursor: a word, or a finding of the coach."""
        round, word, die = self._round, self._word, self.filter.die
        coach, standings = self._panels.coach, self._panels.standings
        if self._panel is standings:
            self._panels.choose_player(Reckoning(round).standings[standings.cursor].player.name)
        finding = self._findings[coach.cursor] if self._panel is coach else None
        if finding:
            picture = Picture(round.tray, finding.path, marked=finding.marked, mark="!")
            detail = sentences.finding_detail(finding, self._review)
        else:
            own, disputing = self._panel in self._panels.own, self._rulings == "dispute"
            hidden = not own and word in round.answers.unlisted
            path = None if hidden else trace_promptly(round.tray, word, through=die)
            marked = () if die is None else (die,)
            picture = Picture(round.tray, path or (), marked=marked, mark="F")
            detail = sentences.word_detail(word, self._review, own=own, disputing=disputing)
        self._panels.missed.underlined = finding.words if finding else []
        self._tray.picture = picture
        self.query_one(Detail).paragraphs = detail

    def _show_bars(self) -> None:
        round, die, everyone = self._round, self.filter.die, self.filter.everyone
        # Each is an action, its other label, and whether that applies. "" hides the key.
        changes = [
            ("word(1)", "", round.contested),
            ("share", "", self._rulings == "dispute" or round.among_friends),
            ("next_player", _("Next player"), not everyone),
            ("all_missed", _("Easy ones"), self.filter.all_missed),
            ("view", _("Own words"), everyone),
            ("back", _("All dice"), die is not None),
        ]
        bar = self.query_one(KeyBar)
        changed = {action: label for action, label, applies in changes if applies}
        bar.labels = {**self._labels, **changed}
        bar.prompt = _("Arrows pick a die. Enter keeps it.") if self.picking_die else self.prompt
        self.screen.sub_title = self.subtitle if die is None else sentences.filter_note(round, die)

    watch_picking_die = watch_prompt = watch_subtitle = _show_bars


def _coaching(review: Review) -> list[Finding]:
    """The coach's findings on the missed words.

    The list is empty for a round in a room, for a refereed one, and for a Beginner.
    """
    round = review.round
    quiet = round.in_a_room or round.refereed or round.skill_of(review.player) == "beginner"
    return [] if quiet else findings(review)
