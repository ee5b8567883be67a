"""One person's turn at the word game."""

from textual import events, on
from textual.app import ComposeResult

from boggle_tui.engine.tracing.paths import trace_typed
from boggle_tui.game.dealer import Dealer
from boggle_tui.game.turn import Turn
from boggle_tui.play.verdicts import Reply, Verdict
from boggle_tui.play.wording import counted, shortened
from boggle_tui.ui.keys import Typed, key
from boggle_tui.ui.routes import TurnOver
from boggle_tui.ui.screens.playing.scoreboard import Scoreboard
from boggle_tui.ui.screens.typing import TypingScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.chips import legend, marked_chip
from boggle_tui.ui.widgets.note import Note
from boggle_tui.ui.widgets.word_panel import Chip, WordPanel

_TICK_SECONDS = 0.1
_LONGEST_ECHO = 20


class PlayScreen(TypingScreen):
    BINDINGS = [
        key("ctrl+d", "finish", "Finish", "^D", help="Finish the round; so does ZZ"),
        key("ctrl+t", "hint", "Hint", "^T", help="A hint: a die, a definition, more letters"),
        key("escape", "pause", "Pause", "Esc", help="Pause, hiding the tray"),
        key("tab", "turn", "Turn tray", "Tab", help="Turn the tray a quarter"),
        key("up", "recall", "Last word", "↑", help="Bring back the last word, to add an S"),
        key("pageup", "slide(-1)", shown="PgUp, PgDn", help="Scroll your words"),
        key("pagedown", "slide(1)"),
    ]

    def __init__(self, dealer: Dealer, turn: Turn) -> None:
        super().__init__(dealer, Picture(turn.tray), "Type a word. ZZ ends.")
        self.turn = turn
        self._standing = turn.standing()
        self._scoreboard = Scoreboard(turn)
        self._words = WordPanel("words", "Enter or Space submits.")
        self._tip = Note("tip")
        self._last_word = self._standing.last_guess
        self._quarter_turns = 0
        self._showing = False

    def compose_side(self) -> ComposeResult:
        return self._scoreboard, self._words, self._tip

    def heading(self) -> str:
        return " · ".join(filter(None, [self.turn.title, self.turn.name]))

    def aside(self) -> str:
        return "" if self.compact else f"{self.turn.rules.min_length} letters or more"

    def key_descriptions(self) -> dict[str, str]:
        return {"pause": "Resume"} if self.turn.paused else {}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return not self.turn.paused or action in ("pause", "enter", "finish", "help") or None

    def on_mount(self) -> None:
        self.tick()
        self.set_interval(_TICK_SECONDS, self.tick)

    @on(events.ScreenSuspend)
    @on(events.ScreenResume)
    def _covered_or_uncovered(self) -> None:
        self._mind_the_view()

    def on_unmount(self) -> None:
        self.turn.set_in_view(False)

    def tick(self) -> None:
        self._mind_the_view()
        self.turn.tick()
        self._scoreboard.tick()
        if self.turn.out_of_time:
            self.action_stop()

    def _mind_the_view(self) -> None:
        """The turn hears at once that the tray is hidden, and that it shows only once it does."""
        showing = (
            self.app.screen_stack[-1:] == [self] and not self.too_small and not self.turn.paused
        )
        if showing and not self._showing:
            self.run_worker(self._start_once_seen(), exclusive=True)
        elif self._showing and not showing:
            self.turn.set_in_view(False)
        self._showing = showing

    async def _start_once_seen(self) -> None:
        await self.seen()
        self.turn.set_in_view(self._showing)

    def intercept(self, event: Typed) -> bool:
        self.tick()
        return self.turn.out_of_time or (not self.turn.paused and super().intercept(event))

    def submit(self, words: list[str]) -> None:
        self.turn.set_in_view(True)
        replies = self.turn.submit(words)
        self._standing, self._last_word = self.turn.standing(), replies[-1].word
        self.verdict.show(*self._verdict(replies))

    def draw(self) -> None:
        standing, tip = self._standing, self._tip_text()
        chips = [marked_chip(word, marks) for word, marks in standing.found.items()]
        title = f"{'Words' if self.compact else 'Your words'}: {len(chips)}"
        refused = [Chip(word, word + "✗", "$quiet") for word in standing.incorrect[-3:]]
        self._words.show(title, chips + refused, legend(chips))
        self._tip.show(*tip)
        self._scoreboard.show(standing, compact=self.compact, brief=self.compact and bool(tip))
        self.entry.visible = not self.turn.paused
        self.draw_typing()

    def draw_typing(self) -> None:
        tray, hint = self.turn.tray, self.turn.hint
        if self.turn.paused:
            picture = Picture(tray, covered=True)
        else:
            path = trace_typed(tray, self.turn.alphabet.fold(self.entry.text))
            self.entry.show(traceable=sum(len(tray.faces[cell]) for cell in path))
            picture = Picture(tray, path, marked=hint.cells if hint else ())
        for _ in range(self._quarter_turns):
            picture = picture.turned()
        self.tray_view.show(picture)

    def _tip_text(self) -> list[str | tuple[str, str]]:
        if self.turn.paused:
            return [("Paused.", "bold $accent"), " Esc resumes."]
        if self._standing.no_words_note:
            return [(self._standing.no_words_note, "bold $accent"), " ZZ or ^D finishes."]
        if not self._standing.words_left:
            return [("You found every common word!", "bold $success"), " ZZ or ^D finishes."]
        return [("Hint: ", "bold $secondary"), self.turn.hint.clue] if self.turn.hint else []

    def _verdict(self, replies: list[Reply]) -> list[str | tuple[str, str]]:
        rules, gain = self.turn.rules, sum(reply.points for reply in replies)
        seconds = f", +{gain * rules.seconds_per_point} s" if rules.seconds_per_point else ""
        if len(replies) > 1:
            found = sum(reply.verdict is Verdict.FOUND for reply in replies)
            return [
                f"{counted(len(replies), 'word')}: ",
                (f"{found} found, +{gain}{seconds}", "bold"),
            ]
        word, verdict = replies[0]
        echo = shortened(word, _LONGEST_ECHO)
        if verdict is Verdict.FOUND:
            rare = " rare bonus" if word in self._standing.bonus_words else ""
            return [(f"✓ {echo} +{gain}{seconds}", "bold $success"), (rare, "$primary")]
        sign, colour = ("=", "$warning") if verdict is Verdict.REPEATED else ("✗", "$error")
        gap = ": " if self.compact else "\n"
        return [
            (f"{sign} {echo}", f"bold {colour}"),
            (gap + verdict.reason(rules.min_length), colour),
        ]

    def action_enter(self) -> None:
        if self.turn.paused:
            self.action_pause()
        else:
            super().action_enter()

    def action_stop(self) -> None:
        self.go(TurnOver(self.turn))

    def action_finish(self) -> None:
        if not self.turn.paused:
            self.action_enter()
        self.action_stop()

    def action_pause(self) -> None:
        self.turn.toggle_pause()
        self._mind_the_view()
        self.redraw()

    def action_hint(self) -> None:
        self.turn.take_hint()
        self.redraw()

    def action_turn(self) -> None:
        self._quarter_turns = (self._quarter_turns + 1) % 4
        self.draw_typing()
        self.fit()

    def action_recall(self) -> None:
        self.entry.set(self._last_word)
        self.draw_typing()

    def action_slide(self, pages: int) -> None:
        self._words.scroll_relative(y=pages * self._words.size.height, animate=False)
