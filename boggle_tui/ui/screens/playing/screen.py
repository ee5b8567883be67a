"""One turn at the word game, at this keyboard or in a room."""

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.reactive import var

from boggle_tui.engine.tray import Path
from boggle_tui.play.scoring import multiplier
from boggle_tui.play.verdicts import tidy
from boggle_tui.session.session import Session
from boggle_tui.session.turn import LONG_WORD, AnyTurn, TurnView
from boggle_tui.text.rounds import with_dots
from boggle_tui.text.translation import N_, _, ngettext
from boggle_tui.ui.keys import SUBMIT, key
from boggle_tui.ui.routes import RoomChanged, TurnOver
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.playing.hunt_words import hunt_chips
from boggle_tui.ui.screens.playing.scoreboard import Scoreboard
from boggle_tui.ui.screens.playing.spelling_tray import SpellingTray
from boggle_tui.ui.screens.playing.tips import first_advice, tip
from boggle_tui.ui.screens.playing.verdict_text import verdict_text
from boggle_tui.ui.terminal.painting import until_shown
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.chips import legend, marked_chip
from boggle_tui.ui.widgets.entry import WordEntry
from boggle_tui.ui.widgets.note import Note, Parts
from boggle_tui.ui.widgets.word_panel import Chip, WordPanel

_TICK_SECONDS = 0.1


class PlayScreen(GameScreen):
    """Shows a turn, and passes it the words that are typed or spelled with the mouse."""

    CSS_PATH = "../typing.tcss"
    DEFAULT_CLASSES = "typing"
    HELP_NOTES = {N_("Mouse"): N_("Drag across dice and let go; or click each, and the last again")}
    BINDINGS = [
        key("ctrl+d", "finish", N_("Finish"), "^D", help=N_("Finish the round; so does ZZ")),
        key(
            "ctrl+t", "hint", N_("Hint"), "^T", help=N_("A hint: a die, a definition, more letters")
        ),
        key("escape", "pause", N_("Pause"), "Esc", help=N_("Pause, hiding the tray")),
        key("escape", "menu", N_("Leave"), "Esc", help=N_("Leave the hunt, to go on another time")),
        key("tab", "turn", N_("Turn tray"), "Tab", help=N_("Turn the tray a quarter")),
        key("up", "recall", N_("Last word"), "↑", help=N_("Bring back the last word, to add an S")),
        key("pageup", "scroll_words(-1)", shown="PgUp, PgDn", help=N_("Scroll your words")),
        key("pagedown", "scroll_words(1)"),
        key(SUBMIT.key, "resume"),
    ]

    connection_notice = var("", init=False)
    """Why a room's host is out of reach, while it is."""
    paused = var(False, init=False)
    tray_in_view = var(False, init=False)

    def __init__(self, session: Session, turn: AnyTurn, title: str, *, animate: bool) -> None:
        super().__init__(session)
        self.turn = turn
        self.title, self.language = title, turn.language
        self._animates_dice = animate
        self._tray = SpellingTray(turn.tray, session.settings, turn.language)
        self._scoreboard = Scoreboard(turn)
        self._words = WordPanel("words", first_advice(turn.language))
        self._entry = WordEntry(_("Type a word. ZZ ends."))
        self._last_word = turn.view().last_guess
        self._last_path: Path = ()

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield self._tray
            with Vertical(id="side"):
                yield self._scoreboard
                yield self._words
                yield Note("tip")
                yield Vertical(Note("verdict", fixed=True), self._entry, id="entry-area")
        yield KeyBar()

    def on_mount(self) -> None:
        self._show_turn()
        self.tick()
        self.warm_up()
        self.set_interval(_TICK_SECONDS, self.tick)
        self.app.app_suspend_signal.subscribe(self, self._before_suspension, immediate=True)

    def on_unmount(self) -> None:
        self.app.app_suspend_signal.unsubscribe(self)
        self.turn.set_in_view(False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        turn = self.turn
        escape_leaves = turn.can_be_left and not turn.paused
        if action == "hint" and not turn.has_aids:
            return False
        applies = {
            "menu": escape_leaves,
            "pause": turn.has_aids and not escape_leaves,
            "resume": turn.paused,
            "finish": True,
        }
        # None disables a key, but leaves it in the help.
        return applies.get(action, None if turn.paused else True)

    # The clock

    @on(events.ScreenSuspend)
    @on(events.ScreenResume)
    def tick(self) -> None:
        """Keep the turn's clock and the figures up to date, and leave once the turn is over."""
        self.turn.tick()
        self.paused = self.turn.paused
        self.tray_in_view = self.is_active and not (self.paused or self.app.suspended)
        self._scoreboard.tick()
        if self.turn.is_over:
            self._end_with_what_is_typed()

    def watch_paused(self, paused: bool) -> None:
        self._show_turn()
        self.refresh_bindings()
        self.set_focus(None if paused else self._entry)

    def watch_tray_in_view(self, in_view: bool) -> None:
        if in_view:
            self._start_clock_once_shown()
        else:
            self.turn.set_in_view(False)

    @work(exclusive=True)
    async def _start_clock_once_shown(self) -> None:
        await until_shown(self.app)
        self.turn.set_in_view(self.tray_in_view)

    def _before_suspension(self, app: object) -> None:
        self.tray_in_view = False
        # Stopped in the middle of a write, it would lock every other game out of the history.
        self.session.history.wait_for_writes()

    # Words

    @on(WordEntry.Changed)
    def _light_the_word(self) -> None:
        self._tray.typed = self.language.alphabet.fold(self._entry.text)
        self._entry.traceable = self._tray.traced_letters

    def on_word_entry_submitted(self, event: WordEntry.Submitted) -> None:
        self._submit(event.words, stop=event.ends_turn)

    def on_spelling_tray_spelled(self, event: SpellingTray.Spelled) -> None:
        self._entry.set(event.text)
        self._light_the_word()

    def on_spelling_tray_finished(self) -> None:
        words, stop = self._entry.take_words()
        self._submit(words, stop=stop)

    def _end_with_what_is_typed(self) -> None:
        words, _stop = self._entry.take_words()
        self._submit(words, stop=True)

    def _submit(self, words: list[str], *, stop: bool) -> None:
        """Pass the words to the turn, and leave the screen with `stop` or if the turn is over."""
        if words and self.turn.time_left == 0:
            self.turn.submit_at_time_up(words[0])
            self.go(TurnOver(cut_off=True))
            return
        if words and not self.turn.is_over:
            # Whoever can type a word of the tray has seen it, whatever the terminal has said.
            self.turn.set_in_view(True)
            self._last_word = tidy(words[-1], self.language.alphabet)
            self._last_path = self._tray.path_of(self._last_word)
            self.turn.submit(words)
            if self.connection_notice:
                self.query_one("#verdict", Note).show((f"… {self._last_word}", "$quiet"))
        self._show_turn()
        if stop or self.turn.is_over:
            self.go(TurnOver(cut_off=self.turn.time_left == 0))

    # Keys

    def action_finish(self) -> None:
        if self.turn.paused:
            self._submit([], stop=True)
        else:
            self._end_with_what_is_typed()

    def action_hint(self) -> None:
        self.turn.take_hint()
        self._show_turn()

    def action_pause(self) -> None:
        self.turn.toggle_pause()
        self.tick()

    @on(SpellingTray.DiePressed)
    def action_resume(self) -> None:
        if self.turn.paused:
            self.action_pause()

    def action_turn(self) -> None:
        self._tray.quarter_turns += 1

    def action_recall(self) -> None:
        self._entry.set(self._last_word)
        self._light_the_word()

    def action_scroll_words(self, pages: int) -> None:
        self._words.scroll_relative(y=pages * self._words.size.height, animate=False)

    # Showing the turn

    def watch_compact(self) -> None:
        if self.is_mounted:
            self._show_turn()

    @on(RoomChanged)
    def _show_turn(self) -> None:
        turn, view = self.turn, self.turn.view()
        self._light_the_word()
        self._show_verdicts()
        self._show_words(view)
        advice = self._notice() or tip(
            view, turn.hint, self.language.alphabet, compact=self.compact
        )
        self.query_one("#tip", Note).show(*advice)
        self._scoreboard.view, self._scoreboard.compact = view, self.compact
        self._scoreboard.brief = not turn.has_goals or (self.compact and bool(advice))
        self._tray.hinted = turn.hint.cells if turn.hint else ()
        self._tray.covered = turn.paused
        self._tray.hunt = view.hunt
        self._entry.visible = not turn.paused
        self._show_bars(view)

    def _show_bars(self, view: TurnView) -> None:
        turn = self.turn
        doubled = _("Double points") if view.skill == "beginner" else ""
        shortest = ngettext(
            "{count} letter or more", "{count} letters or more", turn.rules.min_length
        )
        self.sub_title = "" if self.compact else with_dots(doubled, shortest)
        finish = _("Finish") if turn.has_goals else _("End of list")
        self.query_one(KeyBar).labels = {
            "pause": _("Resume") if turn.paused else _("Pause"),
            "finish": _("Give up") if view.is_hunt else finish,
        }

    def _show_words(self, view: TurnView) -> None:
        turn = self.turn
        found = {it: marked_chip(it, turn.spelled(it), marks) for it, marks in view.found.items()}
        chips = list(found.values())
        if view.finders is not None:
            team = [
                found.get(it) or _found_by(it, turn.spelled(it), by)
                for it, by in view.finders.items()
            ]
            self._words.show(_("Our words: {number}", number=len(team)), team, legend(chips))
        elif view.hunt:
            self._words.followed = next(reversed(found), "")
            self._words.show(
                _("{number} to find", number=view.words_left),
                hunt_chips(view.hunt, found),
                legend(chips),
            )
        else:
            whose = _("{name}'s words", name=turn.name) if turn.name else _("Your words")
            heading = _("Words") if self.compact else whose
            refused = [Chip(word, turn.spelled(word) + "✗", "$quiet") for word in view.incorrect]
            self._words.show(f"{heading}: {len(found)}", chips + refused, legend(chips))

    def _show_verdicts(self) -> None:
        if replies := self.turn.take_replies():
            text = verdict_text(replies, self.turn, one_line=self.compact)
            self.query_one("#verdict", Note).show(*text)
            last = replies[-1]
            if last.points and last.word == self._last_word:
                ripple = self._animates_dice and len(last.word) >= LONG_WORD
                gain = last.points * multiplier(self.turn.view().skill)
                self._tray.cheer(self._last_path, gain, ripple=ripple)

    def _notice(self) -> Parts:
        """Why play is held up: the host is out of reach, or the turn is paused. It may be empty."""
        if self.connection_notice:
            return [(self.connection_notice, "bold $error"), " ", _("Your words are kept.")]
        how = _("Esc resumes.") if self.turn.has_aids else _("The host will resume the round.")
        return [(_("Paused."), "bold $accent"), " ", how] if self.turn.paused else []


def _found_by(word: str, spelled: str, finder: str) -> Chip:
    return Chip(word, f"{spelled} ({finder})", "$secondary")
