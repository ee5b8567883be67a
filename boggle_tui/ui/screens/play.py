"""One person's turn at the word game."""

from textual import events
from textual.app import ComposeResult

from boggle_tui.engine.spelling import fold
from boggle_tui.engine.tracing import trace_typed
from boggle_tui.game import Game
from boggle_tui.play.hints import current_hint
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Reply, Verdict, split_words, until_stop
from boggle_tui.play.wording import counted, shortened
from boggle_tui.ui.keys import Typed, key
from boggle_tui.ui.screens.base import round_heading
from boggle_tui.ui.screens.typing import TypingScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.chips import legend, word_chips
from boggle_tui.ui.widgets.note import Note
from boggle_tui.ui.widgets.scoreboard import Scoreboard
from boggle_tui.ui.widgets.word_panel import Chip, WordPanel

_TICK_SECONDS = 0.1
_SAVE_EVERY_SECONDS = 1.0
_LONGEST_ECHO = 20


class PlayScreen(TypingScreen):
    HELP_TOPIC = "play"
    BINDINGS = [
        key("ctrl+d", "finish", "Finish", "^D"),
        key("ctrl+t", "hint", "Hint", "^T"),
        key("escape", "pause", "Pause", "Esc"),
        key("tab", "turn", "Turn tray", "Tab"),
        key("up", "recall", "Last word", "↑"),
        key("pageup", "slide(-1)"),
        key("pagedown", "slide(1)"),
    ]

    def __init__(self, game: Game, round: Round) -> None:
        super().__init__(game, Picture(round.tray), "Type a word. ZZ ends.")
        self.round = round
        self._scoreboard = Scoreboard(round)
        self._words = WordPanel("words", "Enter or Space submits.")
        self._tip = Note("tip")
        self._hint = current_hint(round)
        self._last_word = next(reversed(round.player.guesses), "")
        self._quarter_turns = 0
        self._paused = False
        self._saved_at = round.clock.elapsed

    def compose_side(self) -> ComposeResult:
        return self._scoreboard, self._words, self._tip

    def heading(self) -> str:
        turn = f" · {self.round.player.name}" if self.round.among_friends else ""
        return round_heading(self.round) + turn

    def aside(self) -> str:
        return "" if self.compact else f"{self.round.rules.min_length} letters or more"

    def key_descriptions(self) -> dict[str, str]:
        return {"pause": "Resume"} if self._paused else {}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self._paused or action in ("pause", "finish", "help")

    def on_mount(self) -> None:
        self.game.start_turn(self.round)
        self.set_interval(_TICK_SECONDS, self.tick)
        self.call_after_refresh(self._show_latest_words)

    def on_unmount(self) -> None:
        if not self.round.finished:
            self.game.pause(self.round)

    def tick(self) -> None:
        if self not in self.app.screen_stack:
            return
        self._mind_the_clock()
        self._scoreboard.tick()
        if self.round.out_of_time:
            self.app.call_later(self.action_stop)
        elif (
            self.round.rules.seconds
            and self.round.clock.elapsed - self._saved_at >= _SAVE_EVERY_SECONDS
        ):
            self._saved_at = self.round.clock.elapsed
            self.game.store.save_clock(self.round)

    def _mind_the_clock(self) -> None:
        """The clock runs only while the player can see the tray."""
        playing = self.app.screen is self and not self._paused and not self.too_small
        if playing and not self.round.clock.running:
            self.round.clock.start()
        elif self.round.clock.running and not playing:
            self.game.pause(self.round)

    async def intercept(self, event: Typed) -> bool:
        self._mind_the_clock()
        if self.round.out_of_time:
            await self.action_stop()
            return True
        if not self._paused:
            return await super().intercept(event)
        if isinstance(event, events.Key) and event.key in ("enter", "space"):
            self.action_pause()
        return False

    def submit(self, words: list[str]) -> None:
        replies = self.game.submit(self.round, words)
        self._last_word = replies[-1].word
        self._hint = current_hint(self.round)
        self.verdict.show(*self._verdict(replies))

    def draw(self) -> None:
        round, player = self.round, self.round.player
        chips = word_chips(player.found, round, player)
        title = f"{'Words' if self.compact else 'Your words'}: {len(chips)}"
        refused = [Chip(word, word + "✗", "$quiet") for word in player.incorrect[-3:]]
        self._words.show(title, chips + refused, legend(chips))
        self._show_latest_words()
        tip = self._tip_text()
        self._tip.show(*tip)
        self._scoreboard.show(compact=self.compact, brief=self.compact and bool(tip))
        self.entry.visible = not self._paused
        self.draw_typing()

    def draw_typing(self) -> None:
        tray, text = self.round.tray, fold(self.entry.text, self.round.keep)
        if self._paused:
            picture = Picture(tray, covered=True)
        else:
            path = trace_typed(tray, text)
            self.entry.show(traceable=sum(len(tray.faces[cell]) for cell in path))
            picture = Picture(tray, path, marked=self._hint.cells if self._hint else ())
        for _ in range(self._quarter_turns):
            picture = picture.turned()
        self.tray_view.show(picture)

    def _show_latest_words(self) -> None:
        self._words.slide(self._words.line_count)

    def _tip_text(self) -> list[str | tuple[str, str]]:
        if self._paused:
            return [("Paused.", "bold $accent"), " Esc resumes."]
        if not self.round.answers.common:
            return [(self.round.no_words_note, "bold $accent"), " ZZ or ^D finishes."]
        if not self.round.unfound:
            return [("You found every common word!", "bold $success"), " ZZ or ^D finishes."]
        return [("Hint: ", "bold $secondary"), self._hint.clue] if self._hint else []

    def _verdict(self, replies: list[Reply]) -> list[str | tuple[str, str]]:
        rules, gain = self.round.rules, sum(reply.points for reply in replies)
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
            rare = "" if word in self.round.answers.common else " rare bonus"
            return [(f"✓ {echo} +{gain}{seconds}", "bold $success"), (rare, "$primary")]
        sign, colour = ("=", "$warning") if verdict is Verdict.REPEATED else ("✗", "$error")
        gap = ": " if self.compact else "\n"
        return [
            (f"{sign} {echo}", f"bold {colour}"),
            (gap + verdict.reason(rules.min_length), colour),
        ]

    async def action_stop(self) -> None:
        if self.app.screen is self:
            await self.app.end_turn(self.round)

    async def action_finish(self) -> None:
        words, _ = until_stop(split_words(self.entry.text))
        if words and not self._paused:
            self.submit(words)
        await self.action_stop()

    async def action_help(self) -> None:
        await super().action_help()
        self._mind_the_clock()

    def action_pause(self) -> None:
        self._paused = not self._paused
        self._mind_the_clock()
        self.redraw()

    def action_hint(self) -> None:
        self.game.hint(self.round)
        self._hint = current_hint(self.round)
        self.redraw()

    def action_turn(self) -> None:
        self._quarter_turns = (self._quarter_turns + 1) % 4
        self.draw_typing()
        self.fit()

    def action_recall(self) -> None:
        self.entry.set(self._last_word)
        self.draw_typing()

    def action_slide(self, pages: int) -> None:
        self._words.slide(pages * self._words.size.height)
