"""The codes and the daily summary, to copy."""

from textual.content import Content

from boggle_tui.game.dealer import Dealer
from boggle_tui.play.review import Review
from boggle_tui.play.sharing import CHALLENGE_LABEL, CODE_LABEL, board_code, challenge_code
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.page import PageScreen

_LABELS = {"summary": "", "board": CODE_LABEL, "challenge": CHALLENGE_LABEL}


class ShareScreen(PageScreen):
    BINDINGS = [
        key("s", "copy('summary')", "Copy summary", help="Copy the summary of a daily board"),
        key("c", "copy('challenge')", "Copy challenge", help="Copy the challenge code"),
        key("b", "copy('board')", "Copy board code", help="Copy the board code"),
    ]

    def __init__(self, dealer: Dealer, review: Review, keepsakes: list[str]) -> None:
        """Whatever is copied is added to `keepsakes`."""
        super().__init__(dealer)
        self._keepsakes = keepsakes
        round = review.round
        self._texts = {"summary": dealer.logbook.daily_summary(round)} if round.day else {}
        self._texts.update(board=board_code(round), challenge=challenge_code(review))
        self._copied = ""

    def heading(self) -> str:
        return "Share"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or parameters[0] in self._texts

    def text(self) -> Content:
        headings = {
            "summary": "Daily summary, with no spoilers",
            "board": "Board code: this board and its rules",
            "challenge": "Challenge code: your words too, for a friend to beat",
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
            "A friend plays either code with ",
            ("boggle-tui --code CODE", "bold"),
            (
                ".\nNot every terminal puts it on the clipboard, so it is printed on exit too.",
                "$quiet",
            ),
        )
        return Content("\n\n").join([*blocks, usage])

    def action_copy(self, name: str) -> None:
        self._copied = name
        self.app.copy_to_clipboard(self._texts[name])
        self._keepsakes.append(_LABELS[name] + self._texts[name])
        self.draw()
