"""The letter check: a key shakes, strings are checked, and ZZ goes round again."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from boggle_tui.engine import Tray
from boggle_tui.play.letter_answers import LetterAnswer, answer_letters
from boggle_tui.session.session import Session
from boggle_tui.text.formatting import shortened
from boggle_tui.text.translation import N_, _
from boggle_tui.text.words import letter_check_reason
from boggle_tui.ui.keys import HELP, any_key, is_bound_by, key
from boggle_tui.ui.routes import LetterPrompt, LetterShake
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.entry import WordEntry
from boggle_tui.ui.widgets.note import Note, Parts, with_key
from boggle_tui.ui.widgets.word_panel import Chip, WordPanel

_LEAVE = key("escape", "menu", N_("Word game"), "Esc", help=N_("To the word game"))
_NOTES = {
    N_("Letters"): N_("Each die serves once, and needn't touch the last"),
    N_("Q or QU"): N_("Both take the Qu die, whose u is never a U on its own"),
}
_MOST_LISTED = 200
_LONGEST_ECHO = 14


class LetterPromptScreen(GameScreen):
    """The tray at rest, until any key shakes it."""

    TITLE = N_("Letter check")
    HELP_NOTES = _NOTES
    BINDINGS = [any_key(N_("Shake")), _LEAVE]

    def __init__(self, session: Session, tray: Tray) -> None:
        super().__init__(session)
        self._tray = tray

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield TrayView(Picture(self._tray), self.session.settings)
            with Vertical(id="side"):
                yield Note("call", *with_key(N_("Press {key} to shake"), _("any key"), "reverse"))
                yield Note(
                    "about", _("Then type anything, to see whether its letters are on the tray.")
                )
        yield KeyBar()

    def on_key(self, event: events.Key) -> None:
        if not (is_bound_by(HELP, event.key) or is_bound_by(_LEAVE, event.key)):
            event.stop()
            self._shake()

    @on(events.Paste)
    @on(TrayView.DiePressed)
    def _shake(self) -> None:
        self.go(LetterShake())


class LetterCheckScreen(GameScreen):
    """Says of each typed string whether the tray has its letters."""

    TITLE = N_("Letter check")
    CSS_PATH = "typing.tcss"
    DEFAULT_CLASSES = "typing"
    HELP_NOTES = _NOTES
    BINDINGS = [
        key("ctrl+d", "stop", N_("New shake"), "^D", help=N_("Shake again, as ZZ does")),
        _LEAVE,
    ]

    def __init__(self, session: Session, tray: Tray) -> None:
        super().__init__(session)
        self._tray = tray
        self._answers: list[LetterAnswer] = []

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield TrayView(Picture(self._tray), self.session.settings)
            with Vertical(id="side"):
                yield WordPanel("words", _("Enter or Space checks."), title=_("Checked"))
                with Vertical(id="entry-area"):
                    yield Note("verdict", fixed=True)
                    yield WordEntry(_("Any letters. ZZ ends."))
        yield KeyBar()

    def on_word_entry_submitted(self, event: WordEntry.Submitted) -> None:
        if event.words:
            self._answers = [*self._answers, *map(self._check, event.words)][-_MOST_LISTED:]
            self.query_one("#verdict", Note).show(*self._verdict(self._answers[-1]))
            self.query_one(WordPanel).show(_("Checked"), list(map(_chip, self._answers)))
        self._light_dice()
        if event.ends_turn:
            self.action_stop()

    def action_stop(self) -> None:
        self.go(LetterPrompt(self._tray))

    @on(WordEntry.Changed)
    def _light_dice(self) -> None:
        """Light the dice of what is being typed, or else those of the last string checked."""
        entry = self.query_one(WordEntry)
        entry.traceable = len(entry.text)
        typed = self._check(entry.text)
        answer = self._answers[-1] if self._answers and not typed.text else typed
        self.query_one(TrayView).picture = Picture(self._tray, lit=answer.used)

    def _check(self, text: str) -> LetterAnswer:
        return answer_letters(self._tray, text, self.language.alphabet)

    def _verdict(self, answer: LetterAnswer) -> Parts:
        text = shortened(answer.text, _LONGEST_ECHO)
        if answer.found:
            return [("✓ " + _("{letters}: found", letters=text), "bold $success")]
        gap = ", " if self.compact else "\n"
        reason = gap + letter_check_reason(answer, self.language.alphabet)
        return [("✗ " + _("{letters}: not found", letters=text), "bold $error"), (reason, "$error")]


def _chip(answer: LetterAnswer) -> Chip:
    if answer.found:
        return Chip(answer.text, answer.text + "✓")
    return Chip(answer.text, answer.text + "✗", "$quiet")
