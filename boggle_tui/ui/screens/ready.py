"""Before a turn that no shake leads into: the tray stays hidden until its player is ready."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from boggle_tui.play.round import Round
from boggle_tui.session.session import Session
from boggle_tui.text.formatting import minutes_and_seconds
from boggle_tui.text.rounds import title, turn_heading
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import NextTurn
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note, Parts, with_key


class ReadyScreen(GameScreen):
    """Keeps the tray covered until the next player presses Enter to start their turn."""

    HELP_NOTES = {"↓": N_("After time ran out: go on, without waiting for the typing to stop")}
    BINDINGS = [
        key("enter", "start", N_("Start"), "Enter", help=N_("Show the tray and start the clock"))
    ]

    def __init__(self, session: Session, round: Round) -> None:
        super().__init__(session)
        self.title, self.language = title(round), round.language
        self._round = round

    def compose(self) -> ComposeResult:
        round = self._round
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield TrayView(Picture(round.tray, covered=True), self.session.settings)
            with Vertical(id="side"):
                yield Note(
                    "call", turn_heading(round.player.name) if round.friends else _("Ready?")
                )
                yield Note("about", *_instructions(round))
        yield KeyBar()

    def action_start(self) -> None:
        self.go(NextTurn(self._round))


def _instructions(round: Round) -> Parts:
    """How to start the turn, and then any friends' names in the order of their turns."""
    parts: Parts = []
    if round.friends:
        parts += [_("Others, look away."), " "]
    if round.time_left is not None:
        parts += [_("You have {time}.", time=minutes_and_seconds(round.time_left)), " "]
    parts += [*with_key(N_("{key} starts."), _("Enter"), "bold"), "\n"]
    for turn, name in enumerate(round.friends):
        sign = "✓" if turn < round.turn else "›" if turn == round.turn else " "
        parts.append(f"\n{sign} {name}")
    return parts
