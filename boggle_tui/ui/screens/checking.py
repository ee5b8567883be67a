"""The letter check: a key shakes, strings are checked, and ZZ goes round again."""

from textual import events
from textual.app import ComposeResult

from boggle_tui.engine import Tray
from boggle_tui.play.letter_answers import LetterAnswer, answer_letters
from boggle_tui.play.wording import shortened
from boggle_tui.session.dealer import Dealer
from boggle_tui.ui.keys import Typed, any_key, asks_for_help, key
from boggle_tui.ui.routes import LetterCheck, LetterShake
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.screens.typing import TypingScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.note import Note
from boggle_tui.ui.widgets.word_panel import Chip, WordPanel

_LEAVE = key("escape", "menu", "Word game", "Esc", help="To the word game")
_NOTES = {
    "Letters": "Each die serves once, and needn't touch the last",
    "Q or QU": "Both take the Qu die, whose u is never a U on its own",
}
_REMEMBERED = 200
_LONGEST_ECHO = 14


class CheckPromptScreen(TrayScreen):
    HELP_NOTES = _NOTES
    BINDINGS = [any_key("Shake"), _LEAVE]

    def __init__(self, dealer: Dealer, tray: Tray) -> None:
        super().__init__(dealer, TrayView(Picture(tray)))
        self._call = Note("call")
        self._about = Note("about")

    def compose_side(self) -> ComposeResult:
        return self._call, self._about

    def heading(self) -> str:
        return "Letter check"

    def draw(self) -> None:
        self._call.show("Press ", ("any key", "reverse"), " to shake")
        self._about.show("Then type anything, to see whether its letters are on the tray.")

    def intercept(self, event: Typed) -> bool:
        if asks_for_help(event) or (isinstance(event, events.Key) and event.key == "escape"):
            return False
        self.go(LetterShake())
        return True

    def point(self, event: events.MouseEvent) -> None:
        if self.tray_view.pressed_by(event):
            self.go(LetterShake())


class CheckingScreen(TypingScreen):
    HELP_NOTES = _NOTES
    BINDINGS = [key("ctrl+d", "stop", "New shake", "^D", help="Shake again, as ZZ does"), _LEAVE]

    def __init__(self, dealer: Dealer, tray: Tray) -> None:
        super().__init__(dealer, Picture(tray), "Any letters. ZZ ends.")
        self._tray = tray
        self._alphabet = dealer.setup.language.alphabet
        self._answers: list[LetterAnswer] = []
        self._checked = WordPanel("words", "Enter or Space checks.")

    def compose_side(self) -> ComposeResult:
        yield self._checked

    def heading(self) -> str:
        return "Letter check"

    def submit(self, words: list[str]) -> None:
        answers = [answer_letters(self._tray, word, self._alphabet) for word in words]
        self._answers = (self._answers + answers)[-_REMEMBERED:]
        last = answers[-1]
        text = shortened(last.text, _LONGEST_ECHO)
        if last.found:
            self.verdict.show((f"✓ {text}: found", "bold $success"))
        else:
            gap = ", " if self.compact else "\n"
            self.verdict.show(
                (f"✗ {text}: not found", "bold $error"), (gap + last.reason, "$error")
            )

    def draw(self) -> None:
        chips = [
            Chip(one.text, one.text + "✓")
            if one.found
            else Chip(one.text, one.text + "✗", "$quiet")
            for one in self._answers
        ]
        self._checked.show("Checked", chips)
        self.draw_typing()

    def draw_typing(self) -> None:
        """The dice of the last answer stay lit until something new is typed."""
        typed = answer_letters(self._tray, self.entry.text, self._alphabet)
        answer = self._answers[-1] if self._answers and not typed.text else typed
        self.entry.show()
        self.tray_view.show(Picture(self._tray, lit=answer.used))

    def action_stop(self) -> None:
        self.go(LetterCheck(self._tray))
