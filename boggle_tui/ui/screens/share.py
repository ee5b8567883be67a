"""The codes and the daily summary, to copy."""

from textual.content import Content

from boggle_tui.game import Game
from boggle_tui.play.review import Review
from boggle_tui.play.sharing import CHALLENGE_LABEL, CODE_LABEL, board_code, challenge_code
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.page import PageScreen

_LABELS = {"summary": "", "board": CODE_LABEL, "challenge": CHALLENGE_LABEL}


class ShareScreen(PageScreen):
    HELP_TOPIC = "share"
    BINDINGS = [
        key("s", "copy('summary')", "Copy summary"),
        key("c", "copy('challenge')", "Copy challenge"),
        key("b", "copy('board')", "Copy board code"),
    ]

    def __init__(self, game: Game, review: Review) -> None:
        super().__init__(game)
        round = review.round
        self._texts = {"summary": game.daily_summary(round)} if round.day else {}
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
                ("  ✓ copied" if name == self._copied else "", "bold $success"),
                f"\n{text}",
            )
            for name, text in self._texts.items()
        ]
        usage = Content.assemble(
            "A friend plays either code with ",
            ("boggle-tui --code CODE", "bold"),
            (
                ".\nSome terminals refuse to copy, so what you copy is also printed on exit.",
                "$quiet",
            ),
        )
        return Content("\n\n").join([*blocks, usage])

    def action_copy(self, name: str) -> None:
        self._copied = name
        self.app.copy_to_clipboard(self._texts[name])
        self.app.copied.append(_LABELS[name] + self._texts[name])
        self.draw()
