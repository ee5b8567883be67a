"""One question, and a stock input for its answer."""

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Input

from boggle_tui.engine.errors import InputError, printable
from boggle_tui.text.errors import error_text
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.forms import Answer, Form
from boggle_tui.ui.keys import CLOSE, HELP_BESIDE_AN_INPUT, QUIT, key
from boggle_tui.ui.screens.base import is_compact
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note


class MultilinePasteInput(Input):
    """An `Input` that joins the lines of a paste, where the stock one keeps only the first."""

    def __init__(self, text: str, placeholder: str, line_break: str) -> None:
        super().__init__(text, placeholder)
        self._line_break = line_break

    def on_paste(self, event: events.Paste) -> None:
        lines = filter(None, (" ".join(line.split()) for line in event.text.splitlines()))
        self.replace(printable(self._line_break.join(lines)), *self.selection)
        event.prevent_default().stop()


class FormScreen(ModalScreen[Answer], inherit_bindings=False):
    """Asks a form's question until it gets a good answer, and returns it. Esc returns None.

    An answer that draws a warning needs a second Enter.
    """

    BINDINGS = [
        key("enter", "answer", N_("Go"), "Enter", help=N_("Use what is typed"), priority=True),
        CLOSE,
        HELP_BESIDE_AN_INPUT,
        QUIT,
    ]

    def __init__(self, form: Form[Answer]) -> None:
        super().__init__()
        self.title = form.title
        self._form = form
        self._warned_of = ""
        """The last answer that drew a warning."""

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Note("about", "\n", self._form.question)
        yield MultilinePasteInput(self._form.text, self._form.example, self._form.line_break)
        yield Note("error")
        yield KeyBar()

    def on_resize(self) -> None:
        self.set_class(is_compact(self.app.size), "-compact")

    def action_answer(self) -> None:
        text = self.query_one(Input).value.strip()
        doubts: list[str] = []
        error_note = self.query_one("#error", Note)
        try:
            answer = self._form.read(text, doubts.append)
        except InputError as error:
            error_note.show((f"✗ {error_text(error)}", "$error"))
            return
        if doubts and text != self._warned_of:
            self._warned_of = text
            error_note.show(
                (_("Note: {doubt}. Enter again goes ahead.", doubt=doubts[0]), "$warning")
            )
        else:
            self.dismiss(answer)
