"""The screens of a turn and of the results, with a key that leads to correcting the lists."""

from boggle_tui.play.round import Round
from boggle_tui.session.session import Session
from boggle_tui.text.rounds import title, with_dots
from boggle_tui.text.translation import N_
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import Corrections
from boggle_tui.ui.screens.playing.screen import PlayScreen
from boggle_tui.ui.screens.results.screens import ResultsScreen

_HELP = N_("Add a word to anybody's list, or remove one")


class ListEntryScreen(PlayScreen):
    """Where the referee types in one player's list."""

    BINDINGS = [key("ctrl+e", "correct", N_("Edit lists"), "^E", help=_HELP)]

    def __init__(self, session: Session, round: Round, *, animate: bool) -> None:
        turn = session.start_turn(round)
        super().__init__(session, turn, with_dots(title(round), turn.name), animate=animate)
        self._round = round

    def action_correct(self) -> None:
        self.go(Corrections(self._round))


class ReckoningScreen(ResultsScreen):
    """The results of a refereed round."""

    BINDINGS = [key("e", "correct", N_("Edit"), help=_HELP, spare="w"), key("ctrl+e", "correct")]

    def action_correct(self) -> None:
        self.go(Corrections(self._round))
