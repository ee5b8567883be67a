"""The review of a finished round."""

from collections.abc import Iterable

from textual import events, on
from textual.app import ComposeResult
from textual.geometry import Size

from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.game.dealer import Dealer
from boggle_tui.game.request import Request
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review, by_points
from boggle_tui.play.round import Round
from boggle_tui.play.sharing import CODE_LABEL, board_code
from boggle_tui.ui.keys import Typed, TypingGuard, key
from boggle_tui.ui.routes import History, Menu, NewRound, Share
from boggle_tui.ui.screens.guarded import GuardedScreen
from boggle_tui.ui.screens.results.cursor_panel import CursorPanel
from boggle_tui.ui.screens.results.panels import OwnPanels, ReckoningPanels
from boggle_tui.ui.screens.results.sentences import fitted, summary, word_detail
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.note import Note

_ROWS_FOR_BOTH = 34
_PAGE_LINES = 6
_ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class ResultsScreen(GuardedScreen):
    CSS_PATH = "results.tcss"
    HELP_NOTES = {"Marks": "~ near miss, * rare, ? hinted, + planted, × shared"}
    KEY_LINES = 2
    BINDINGS = [
        key("y", "again", "Yes", help="Play again"),
        key("n", "no_more", "No, quit", help="Quit"),
        key("v", "view", "Your words", help="Against others: the reckoning, or your words"),
        key("right", "word(1)", "Words", "←↑↓→", help="See each word's path and meaning"),
        key("tab", "panel(1)", "Panel", "Tab", help="The next panel; Home and End stay in it"),
        key("p", "next_player", "Next player", help="With friends: the next one's words"),
        key("r", "rare", "Rare", help="The rare words that you missed"),
        key("s", "sort", "Sort A-Z", help="Sort by points or by alphabet"),
        key("f", "filter", "Filter by die", help="Only the words through a die; or click one"),
        key("b", "replay", "Replay", help="Replay this board"),
        key("c", "share", "Share", help="Share: codes for a friend, and the daily summary"),
        key("escape", "back", "Menu", "Esc", help="Back"),
        key("left", "word(-1)"),
        key("up", "line(-1)"),
        key("down", "line(1)"),
        key("pageup", f"line(-{_PAGE_LINES})"),
        key("pagedown", f"line({_PAGE_LINES})"),
        key("shift+tab", "panel(-1)"),
        key("home", "place(0)"),
        key("end", "place(-1)"),
    ]

    def __init__(
        self, dealer: Dealer, round: Round, guard: TypingGuard, listed_at: int | None = None
    ) -> None:
        """`listed_at` is the round's place in the history, when it is opened from there."""
        super().__init__(dealer, Picture(round.tray), guard)
        self._round = round
        self._listed_at = listed_at
        self._code = CODE_LABEL + board_code(round)
        self._review = Review(round)
        self._reckoning = Reckoning(round)
        self._news = (
            "New record!" if listed_at is None and dealer.logbook.set_a_record(round) else ""
        )

        self._on_reckoning = self._round.contested
        self._rare = False
        self._alphabetical = False
        self._die: int | None = None
        self._picking_die = False

        self._summary = Note("summary")
        self._own = OwnPanels()
        self._players = ReckoningPanels(self._reckoning)
        self._detail = Note("detail", fixed=True)

    def compose_body(self) -> ComposeResult:
        yield self._summary
        yield from super().compose_body()
        yield self._detail

    def compose_side(self) -> ComposeResult:
        return self._players, self._own

    def heading(self) -> str:
        return self._round.title

    def aside(self) -> str:
        # A code that is cut short is of no use.
        fits = len(self._code) + len(self.heading()) + 12 <= self.app.size.width
        return self._code if fits else ""

    def prompt(self) -> str:
        if self.guard.time_is_up:
            return super().prompt()
        if self._picking_die:
            return "Arrows pick a die. Enter keeps it."
        return "Play again?" if self._listed_at is None else ""

    def key_descriptions(self) -> dict[str, str]:
        changes = {
            "view": ("Reckoning", not self._on_reckoning),
            "rare": ("Common", self._rare),
            "sort": ("Sort by points", self._alphabetical),
            "filter": ("No filter", self._die is not None),
            "back": ("History", self._listed_at is not None),
        }
        return {action: description for action, (description, holds) in changes.items() if holds}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self._picking_die:
            return action in ("filter", "help") or None
        if self.guard.time_is_up:
            return super().check_action(action, parameters)
        fresh = self._listed_at is None
        return {
            "again": fresh,
            "no_more": fresh,
            "view": self._round.contested and not self._shows_both,
            "next_player": self._round.among_friends,
            "rare": bool(self._review.rare_missed) or self._rare,
        }.get(action, True)

    @property
    def _panel(self) -> CursorPanel | None:
        return self.focused if isinstance(self.focused, CursorPanel) else None

    @property
    def _shows_both(self) -> bool:
        return self._round.contested and not self.compact and self.app.size.height >= _ROWS_FOR_BOTH

    @property
    def _detail_rows(self) -> int:
        return 3 if self.compact else 4

    def room_for_tray(self) -> Size:
        width, height = self.app.size
        share = 0.5 if self.compact else 0.4 if width < 100 else 0.5
        # Dice under six columns apart have no room for both a letter and its number.
        legible = 0 if self.compact else min(6 * self._round.tray.columns + 1, width // 2)
        return Size(max(int(width * share), legible), height - (6 if self.compact else 9))

    def fit(self) -> None:
        super().fit()
        self._detail.styles.height = self._detail_rows
        self._players.fit(self.app.size.width - self.tray_view.columns_taken, compact=self.compact)

    def draw(self) -> None:
        self.set_class(self._shows_both, "-both")
        self._players.display = self._shows_both or self._on_reckoning
        self._own.display = self._shows_both or not self._on_reckoning
        self._own.show(self._review, self._arrange_words, rare=self._rare)
        if self._round.contested:
            self._players.show(self._arrange_words)
        if self.focused not in (panels := self.focus_chain):
            first = self._players.panels[0] if self._on_reckoning else self._own.panels[-1]
            self.set_focus(first if first in panels else next(iter(panels), None))
        self._summary.show(
            summary(self._review, self._reckoning, self._news, self._die, compact=self.compact)
        )
        self._draw_word()

    def _draw_word(self) -> None:
        round, own = self._round, self._panel in self._own.panels
        word = self._panel.word if self._panel else None
        hidden = word is None or (not own and word in round.answers.unlisted)
        path = None if hidden else trace_promptly(round.tray, word or "", through=self._die)
        marked = () if self._die is None else (self._die,)
        self.tray_view.show(Picture(round.tray, path or (), marked=marked, mark="F"))
        detail = word_detail(word, self._review, self._reckoning, own=own) if word else []
        self._detail.show(fitted(detail, Size(max(self.app.size.width - 2, 1), self._detail_rows)))

    def _arrange_words(self, words: Iterable[str]) -> list[str]:
        if self._die is not None:
            words = [
                word for word in words if trace_promptly(self._round.tray, word, through=self._die)
            ]
        return sorted(words) if self._alphabetical else sorted(words, key=by_points)

    def _start_over(self) -> None:
        """The panels hold other words now, so the cursor goes back to the top."""
        for panel in self.query(CursorPanel):
            panel.cursor = 0
        self.set_focus(None)
        self.redraw()

    def intercept(self, event: Typed) -> bool:
        if super().intercept(event):
            return True
        if not (self._picking_die and isinstance(event, events.Key)):
            return False
        if event.key in _ARROWS:
            tray, (down, across) = self._round.tray, _ARROWS[event.key]
            row, column = divmod(self._die or 0, tray.columns)
            self._die = (row + down) % tray.rows * tray.columns + (column + across) % tray.columns
        elif event.key in ("enter", "space", "escape"):
            self._picking_die = False
            self._die = None if event.key == "escape" else self._die
        else:
            return False
        self._start_over()
        return True

    def on_click(self) -> None:
        self._draw_word()

    @on(TrayView.DieClicked)
    def _filter_by_click(self, event: TrayView.DieClicked) -> None:
        self._die, self._picking_die = None if event.cell == self._die else event.cell, False
        self._start_over()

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

    def _move_to(self, index: int | None, direction: int) -> None:
        """Past a panel's edge, the cursor enters the next panel from the near side."""
        if index is None:
            self.action_panel(direction, 0 if direction > 0 else -1)
        else:
            self.action_place(index)

    def action_view(self) -> None:
        self._on_reckoning = not self._on_reckoning
        self._start_over()

    def action_next_player(self) -> None:
        people = self._round.people
        following = people[(people.index(self._review.player) + 1) % len(people)]
        self._review, self._on_reckoning = Review(self._round, following), False
        self._start_over()

    def action_rare(self) -> None:
        self._rare, self._on_reckoning = not self._rare, False
        self._start_over()

    def action_sort(self) -> None:
        self._alphabetical = not self._alphabetical
        self._start_over()

    def action_filter(self) -> None:
        self._picking_die = self._die is None
        self._die = 0 if self._picking_die else None
        self._start_over()

    def action_again(self) -> None:
        self.go(NewRound())

    def action_no_more(self) -> None:
        self.app.exit()

    def action_replay(self) -> None:
        self.go(NewRound(Request.replay(self._round)))

    def action_share(self) -> None:
        self.go(Share(self._review))

    def action_back(self) -> None:
        if self._die is not None:
            self.action_filter()
        elif self._listed_at is None:
            self.go(Menu())
        else:
            self.go(History(self._listed_at))
