"""The codes and the daily summary, to copy."""

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var
from textual.screen import ModalScreen

from boggle_tui.play.review import Review
from boggle_tui.session.session import Session
from boggle_tui.text.sharing import CHALLENGE_LINE, CODE_LINE, board_code, challenge_code
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.forms import name_form
from boggle_tui.ui.keys import CLOSE, HELP, QUIT, key
from boggle_tui.ui.screens.form import FormScreen
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.page import Page

_PRINTED = {"summary": "{code}", "board": CODE_LINE, "challenge": CHALLENGE_LINE}
_CLIPBOARD_NOTE = N_(
    "Not every terminal reaches the clipboard, so what you copy is also printed on exit."
)


class ShareScreen(ModalScreen[None], inherit_bindings=False):
    """Shows a round's codes and its daily summary, with keys that copy them."""

    BINDINGS = [
        CLOSE,
        key(
            "s", "copy('summary')", N_("Copy summary"), help=N_("Copy the summary of a daily board")
        ),
        key("c", "copy('challenge')", N_("Copy challenge"), help=N_("Copy the challenge code")),
        key("b", "copy('board')", N_("Copy board"), help=N_("Copy the board code")),
        key("n", "sign", N_("Name"), help=N_("Put your name in your challenges")),
        HELP,
        QUIT,
    ]

    last_copied = var("", init=False)

    def __init__(self, session: Session, review: Review, copied: list[str]) -> None:
        """Whatever the player copies is also appended to `copied`, to be printed on exit."""
        super().__init__()
        self.title = _("Share")
        self.session = session
        self._copied = copied
        self._review = review

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Page(self._text())
        yield KeyBar()

    @property
    def _texts(self) -> dict[str, str]:
        round = self._review.round
        challenge = challenge_code(self._review, self.session.settings.name)
        summary = {"summary": self.session.history.daily_summary(round)} if round.day else {}
        return {**summary, "board": board_code(round), "challenge": challenge}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or parameters[0] != "summary" or bool(self._review.round.day)

    def _text(self) -> Content:
        sender = self.session.settings.name
        headings = {
            "summary": _("Daily summary, with no spoilers"),
            "board": _("Board code: this board and its rules"),
            "challenge": _("Challenge code: {name}'s words too, for a friend to beat", name=sender)
            if sender
            else _("Challenge code: your words too, for a friend to beat"),
        }
        receipt = ("  → " + _("sent to the terminal"), "bold $success")
        blocks = [
            Content.assemble(
                (headings[name], "bold $accent"),
                receipt if name == self.last_copied else "",
                f"\n{text}",
            )
            for name, text in self._texts.items()
        ]
        usage = Content.assemble(
            _("A friend plays either code from Other ways to play, or with"),
            ("\nboggle-tui --code CODE\n\n", "bold"),
            (_(_CLIPBOARD_NOTE), "$quiet"),
        )
        return Content("\n\n").join([*blocks, usage])

    def watch_last_copied(self) -> None:
        self.query_one(Page).update(self._text())

    def action_sign(self) -> None:
        self.app.push_screen(FormScreen(name_form(self.session.settings)), self._set_name)

    def action_copy(self, name: str) -> None:
        self.app.copy_to_clipboard(self._texts[name])
        self._copied.append(_(_PRINTED[name], code=self._texts[name]))
        self.last_copied = name

    def _set_name(self, name: str | None) -> None:
        if name is not None:
            self.session.set_name(name)
            self.query_one(Page).update(self._text())
