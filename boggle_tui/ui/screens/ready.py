"""Before a turn that no shake leads into: the tray stays hidden until its player is ready."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from boggle_tui.play.round import Round
from boggle_tui.session.session import Session
from boggle_tui.text.formatting import minutes_and_seconds
from boggle_tui.text.rounds import title
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import NextTurn
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note, Parts


class ReadyScreen(GameScreen):
    """Keeps the tray covered until the next player presses Enter to start their turn."""

    HELP_NOTES = {"↓": "After time ran out: go on, without waiting for the typing to stop"}
    BINDINGS = [key("enter", "start", "Start", "Enter", help="Show the tray and start the clock")]

    def __init__(self, session: Session, round: Round) -> None:
        super().__init__(session)
        self.title = title(round)
        self._round = round

    def compose(self) -> ComposeResult:
        round = self._round
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield TrayView(Picture(round.tray, covered=True), self.session.settings)
            with Vertical(id="side"):
                yield Note("call", f"{round.player.name}'s turn" if round.friends else "Ready?")
                yield Note("about", *_instructions(round))
        yield KeyBar()

    def action_start(self) -> None:
        self.go(NextTurn(self._round))


def _instructions(round: Round) -> Parts:
    order = (
        f"\n{'✓' if turn < round.turn else '›' if turn == round.turn else ' '} {name}"
        for turn, name in enumerate(round.friends)
    )
    return [
        "Others, look away. " if round.friends else "",
        "" if round.time_left is None else f"You have {minutes_and_seconds(round.time_left)}. ",
        ("Enter", "bold"),
        " starts.\n",
        *order,
    ]
