"""One question, and a stock input for its answer."""

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input

from boggle_tui.engine.errors import InputError, printable
from boggle_tui.ui.keys import Typed, key
from boggle_tui.ui.routes import Close, Form
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.widgets.note import Note


class FormScreen(GameScreen):
    AUTO_FOCUS = "Input"
    BINDINGS = [
        key("enter", "answer", "Go", "Enter", help="Use what is typed"),
        key("escape", "close", "Back", "Esc", help="Back"),
        key("f1", "help", "Help", "F1"),
    ]

    def __init__(self, form: Form, asker: GameScreen) -> None:
        """The answer takes `asker`, the screen underneath, to where it leads."""
        super().__init__(asker.dealer)
        self._asker = asker
        self._form = form
        self._about = Note("about")
        self._input = Input(form.answer, placeholder=form.example)
        self._trouble = Note("trouble")
        self._doubted = ""

    def compose_body(self) -> ComposeResult:
        return self._about, self._input, self._trouble

    def heading(self) -> str:
        return self._form.title

    def draw(self) -> None:
        self._about.show("\n", self._form.question)

    def intercept(self, event: Typed) -> bool:
        """The stock input would keep only the first line of a paste."""
        if isinstance(event, events.Paste):
            lines = filter(None, (" ".join(line.split()) for line in event.text.splitlines()))
            self._input.replace(
                printable(self._form.line_break.join(lines)), *self._input.selection
            )
        return isinstance(event, events.Paste)

    def action_answer(self) -> None:
        text, doubts = self._input.value.strip(), list[str]()
        try:
            route = self._form.read(text, self.dealer, doubts.append)
        except InputError as error:
            self._trouble.show((f"✗ {error}", "$error"))
            return
        if doubts and text != self._doubted:
            self._doubted = text
            self._trouble.show((f"Note: {doubts[0]}. Enter again goes ahead.", "$warning"))
        elif route is None:
            self.action_close()
        else:
            self._asker.go(route)

    def action_close(self) -> None:
        self.go(Close())
