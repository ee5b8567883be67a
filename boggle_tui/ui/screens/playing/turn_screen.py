"""What every turn at the word game has, at this keyboard or in a live room."""

import asyncio
from collections.abc import Iterable

from textual import events, on, work
from textual.app import ComposeResult
from textual.geometry import Offset

from boggle_tui.engine.tray import Path
from boggle_tui.language.model import Language
from boggle_tui.play.verdicts import Reply, tidy
from boggle_tui.play.wording import counted
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.turn import AnyTurn
from boggle_tui.ui.keys import Typed, key
from boggle_tui.ui.screens.playing.cheers import LONG_WORD, cheer
from boggle_tui.ui.screens.playing.pointer import Pointer
from boggle_tui.ui.screens.playing.scoreboard import Scoreboard
from boggle_tui.ui.screens.playing.verdict_text import verdict_text
from boggle_tui.ui.screens.typing import TypingScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.chips import legend, marked_chip
from boggle_tui.ui.widgets.note import Note, Parts
from boggle_tui.ui.widgets.word_panel import Chip, WordPanel

_TICK_SECONDS = 0.1
_LEFT_BUTTON = 1


class TurnScreen(TypingScreen):
    HELP_NOTES = {"Mouse": "Drag across dice and let go; or click each, and the last again"}
    BINDINGS = [
        key("ctrl+d", "finish", "Finish", "^D", help="Finish the round; so does ZZ"),
        key("ctrl+t", "hint", "Hint", "^T", help="A hint: a die, a definition, more letters"),
        key("escape", "pause", "Pause", "Esc", help="Pause, hiding the tray"),
        key("tab", "turn", "Turn tray", "Tab", help="Turn the tray a quarter"),
        key("up", "recall", "Last word", "↑", help="Bring back the last word, to add an S"),
        key("pageup", "slide(-1)", shown="PgUp, PgDn", help="Scroll your words"),
        key("pagedown", "slide(1)"),
    ]

    has_aids = False
    has_goals = True
    """A referee copies a list, and has no grade to reach or words to find."""

    def __init__(self, dealer: Dealer, turn: AnyTurn, *, animate: bool) -> None:
        super().__init__(dealer, Picture(turn.tray), "Type a word. ZZ ends.")
        self.turn = turn
        self.standing = turn.standing()
        self._scoreboard = Scoreboard(turn)
        self._words = WordPanel("words", _first_advice(turn.language))
        self._tip = Note("tip")
        self._last_word = self.standing.last_guess
        self._last_path: Path = ()
        self._pointer = Pointer(turn.tray)
        self._mouse_at = Offset()
        self._moment: Picture | None = None
        self._animate_dice = animate
        self._showing = False

    @property
    def language(self) -> Language:
        return self.turn.language

    @property
    def _typed(self) -> str:
        return self.language.alphabet.fold(self.entry.text)

    def compose_side(self) -> ComposeResult:
        return self._scoreboard, self._words, self._tip

    def heading(self) -> str:
        return " · ".join(filter(None, [self.turn.title, self.turn.name]))

    def aside(self) -> str:
        return "" if self.compact else f"{self.turn.rules.min_length} letters or more"

    def words_title(self) -> str:
        return "Your words"

    def key_descriptions(self) -> dict[str, str]:
        return {"pause": "Resume"} if self.turn.paused else {}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("hint", "pause") and not self.has_aids:
            return False
        return not self.turn.paused or action in ("pause", "enter", "finish", "help") or None

    def on_mount(self) -> None:
        self.tick()
        self.warm_up(self.dealer.setup.vocabulary_in(self.language))
        self.set_interval(_TICK_SECONDS, self.tick)
        self.app.app_suspend_signal.subscribe(self, self._before_suspension, immediate=True)

    def _before_suspension(self, app: object) -> None:
        self._mind_the_view()
        # Stopped in the middle of a write, it would lock every other game out of the history.
        self.dealer.logbook.wait_for_writes()

    @on(events.ScreenSuspend)
    @on(events.ScreenResume)
    def _covered_or_uncovered(self) -> None:
        self._mind_the_view()

    def on_unmount(self) -> None:
        self.app.app_suspend_signal.unsubscribe(self)
        self.turn.set_in_view(False)

    def tick(self) -> None:
        self._mind_the_view()
        self.turn.tick()
        self._scoreboard.tick()
        if self.turn.out_of_time:
            self.action_stop()

    def _mind_the_view(self) -> None:
        """The turn hears at once that the tray is hidden, and that it shows only once it does."""
        showing = self.in_view and not self.turn.paused
        if showing and not self._showing:
            self._start_once_seen()
        elif self._showing and not showing:
            self.turn.set_in_view(False)
        self._showing = showing

    @work(exclusive=True)
    async def _start_once_seen(self) -> None:
        await self.seen()
        self.turn.set_in_view(self._showing)

    def intercept(self, event: Typed) -> bool:
        self.tick()
        return self.turn.out_of_time or (not self.turn.paused and super().intercept(event))

    def point(self, event: events.MouseEvent) -> None:
        if self.turn.paused or self.turn.out_of_time:
            return
        here, before, self._mouse_at = event.screen_offset, self._mouse_at, event.screen_offset
        if isinstance(event, events.MouseDown) and event.button == _LEFT_BUTTON:
            if (cell := self.tray_view.cell_at(here)) is not None:
                self._pointer.press(cell, self._typed)
                self._type_the_chosen()
        elif self._pointer.held and isinstance(event, events.MouseMove | events.MouseUp):
            for cell in self.tray_view.cells_between(before, here):
                if self._pointer.drag_over(cell):
                    self._type_the_chosen()
            if isinstance(event, events.MouseUp) and self._pointer.release():
                # A drag back to its first die, or a second click on it, is a change of mind.
                several = len(self._pointer.path(self._typed)) > 1
                self.action_enter() if several else self.action_clear()

    def _type_the_chosen(self) -> None:
        self.entry.set(self._pointer.text)
        self.draw_typing()

    def submit(self, words: list[str]) -> None:
        self.turn.set_in_view(True)
        self._last_word = tidy(words[-1], self.language.alphabet)
        self._last_path = self._pointer.path(self._last_word)
        if replies := self.turn.submit(words):
            self.show_verdicts(replies)

    def show_verdicts(self, replies: list[Reply]) -> None:
        self.standing, last = self.turn.standing(), replies[-1]
        self.verdict.show(*verdict_text(replies, self.standing, self.turn, one_line=self.compact))
        if last.points and last.word == self._last_word:
            ripple = self._animate_dice and len(last.word) >= LONG_WORD
            self._cheer(cheer(self.turn.tray, self._last_path, last.points, ripple=ripple))

    def draw(self) -> None:
        standing, tip = self.standing, self.tip_text()
        chips = [
            marked_chip(word, self.turn.spelled(word), marks)
            for word, marks in standing.found.items()
        ]
        title = f"{'Words' if self.compact else self.words_title()}: {len(chips)}"
        refused = [Chip(word, word + "✗", "$quiet") for word in standing.incorrect[-3:]]
        self._words.show(title, chips + refused, legend(chips))
        self._tip.show(*tip)
        brief = not self.has_goals or (self.compact and bool(tip))
        self._scoreboard.show(standing, compact=self.compact, brief=brief)
        self.entry.visible = not self.turn.paused
        self.draw_typing()

    def draw_typing(self) -> None:
        tray, hint = self.turn.tray, self.turn.hint
        path = self._pointer.path(self._typed)
        self.entry.show(traceable=sum(len(tray.faces[cell]) for cell in path))
        if self.entry.text and self._moment:
            self.workers.cancel_group(self, "cheer")
            self._moment = None
        lit = self._moment or Picture(tray, path, marked=hint.cells if hint else ())
        self.tray_view.show(Picture(tray, covered=True) if self.turn.paused else lit)

    def tip_text(self) -> Parts:
        if self.turn.paused:
            return [("Paused.", "bold $accent"), " Esc resumes."]
        if self.standing.no_words_note:
            return [(self.standing.no_words_note, "bold $accent"), " ZZ or ^D finishes."]
        if not self.standing.words_left:
            return [("You found every common word!", "bold $success"), " ZZ or ^D finishes."]
        hint, left = self.turn.hint, self.standing.planted_left
        clue: Parts = [("Hint: ", "bold $secondary"), hint.clue] if hint else []
        if left is None or (hint and self.compact):
            return clue
        count = f"{counted(left, 'planted word')} left." if left else "All planted words caught!"
        offer = " ^T gives a clue." if left else ""
        return [(count, "bold $secondary"), "\n" if hint else offer, *clue]

    @work(group="cheer", exclusive=True)
    async def _cheer(self, pictures: Iterable[tuple[Picture, float]]) -> None:
        for picture, seconds in pictures:
            self._moment = picture
            self.draw_typing()
            await asyncio.sleep(seconds)
        self._moment = None
        self.draw_typing()

    def action_finish(self) -> None:
        if not self.turn.paused:
            self.action_enter()
        self.action_stop()

    def action_turn(self) -> None:
        self.tray_view.turn()
        self.fit()

    def action_recall(self) -> None:
        self.entry.set(self._last_word)
        self.draw_typing()

    def action_slide(self, pages: int) -> None:
        self._words.scroll_relative(y=pages * self._words.size.height, animate=False)


def _first_advice(language: Language) -> str:
    if language.is_english:
        return "Type, or drag over dice."
    alphabet = language.alphabet
    if alphabet.stand_ins:
        return " ".join([*(f"{it}={dice}".upper() for it, dice in alphabet.stand_ins), "ß=SS"])
    own = alphabet.own_letters.upper()
    return f"No accents, except {own}." if own else "Skip the accents."
