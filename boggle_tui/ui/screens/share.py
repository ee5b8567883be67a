"""The codes and the daily summary, to copy."""

from textual.content import Content

from boggle_tui.engine.errors import Warn
from boggle_tui.play.players import read_name
from boggle_tui.play.review import Review
from boggle_tui.play.sharing import CHALLENGE_LABEL, CODE_LABEL, board_code, challenge_code
from boggle_tui.session.dealer import Dealer
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import Form
from boggle_tui.ui.screens.page import PageScreen

_LABELS = {"summary": "", "board": CODE_LABEL, "challenge": CHALLENGE_LABEL}


_CLIPBOARD_NOTE = "Not every terminal reaches the clipboard, so a copy is printed on exit too."


def _sign(text: str, dealer: Dealer, warn: Warn) -> None:
    dealer.sign_as(read_name(text))


_NAME = Form("Your name", "A friend sees it beside your words. It may be empty.", "Red", _sign)


class ShareScreen(PageScreen):
    BINDINGS = [
        key("s", "copy('summary')", "Copy summary", help="Copy the summary of a daily board"),
        key("c", "copy('challenge')", "Copy challenge", help="Copy the challenge code"),
        key("b", "copy('board')", "Copy board", help="Copy the board code"),
        key("n", "sign", "Name", help="Put your name in your challenges"),
    ]

    def __init__(self, dealer: Dealer, review: Review, keepsakes: list[str]) -> None:
        """Whatever is copied is added to `keepsakes`."""
        super().__init__(dealer)
        self._keepsakes = keepsakes
        self._review = review
        self._copied = ""

    @property
    def _texts(self) -> dict[str, str]:
        round, challenge = self._review.round, challenge_code(self._review, self.dealer.setup.name)
        summary = {"summary": self.dealer.logbook.daily_summary(round)} if round.day else {}
        return {**summary, "board": board_code(round), "challenge": challenge}

    def on_screen_resume(self) -> None:
        self.draw()

    def heading(self) -> str:
        return "Share"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or parameters[0] != "summary" or bool(self._review.round.day)

    def text(self) -> Content:
        whose = f"{self.dealer.setup.name}'s" if self.dealer.setup.name else "your"
        headings = {
            "summary": "Daily summary, with no spoilers",
            "board": "Board code: this board and its rules",
            "challenge": f"Challenge code: {whose} words too, for a friend to beat",
        }
        blocks = [
            Content.assemble(
                (headings[name], "bold $accent"),
                ("  → sent to the terminal" if name == self._copied else "", "bold $success"),
                f"\n{text}",
            )
            for name, text in self._texts.items()
        ]
        usage = Content.assemble(
            "A friend plays either code with C on the opening screen, or with\n",
            ("boggle-tui --code CODE\n\n", "bold"),
            (_CLIPBOARD_NOTE, "$quiet"),
        )
        return Content("\n\n").join([*blocks, usage])

    def action_sign(self) -> None:
        self.go(_NAME._replace(answer=self.dealer.setup.name))

    def action_copy(self, name: str) -> None:
        self._copied = name
        self.app.copy_to_clipboard(self._texts[name])
        self._keepsakes.append(_LABELS[name] + self._texts[name])
        self.draw()
