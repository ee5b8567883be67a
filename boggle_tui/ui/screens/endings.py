"""The screens that may come between a turn and its results."""

import asyncio

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.session.session import Session
from boggle_tui.text.history import record_name
from boggle_tui.text.hunts import ALL_FOUND, OVERTIME, hunt_report
from boggle_tui.text.rounds import title
from boggle_tui.text.translation import N_, _, ngettext
from boggle_tui.ui import routes
from boggle_tui.ui.keys import key, key_name
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note, Parts, with_key

_WAVES = 3
_WAVE_STEP_SECONDS = 0.09
_KEEP_HUNTING = key(
    "h", "overtime", N_("Keep hunting"), help=N_("Look for more words, with no clock")
)


class _Ending(GameScreen):
    """A finished round's tray, with a heading and a few lines beside it. Enter leads on."""

    BINDINGS = [
        key("enter", "results", N_("Results"), "Enter", help=N_("Go on to the three panels"))
    ]

    def __init__(self, session: Session, round: Round, heading: str, about: Parts) -> None:
        super().__init__(session)
        self.title, self.language = title(round), round.language
        self.tray = TrayView(Picture(round.tray), session.settings, round.language)
        self.round, self._heading, self._about = round, heading, about

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield self.tray
            yield Vertical(Note("call", self._heading), Note("about", *self._about), id="side")
        yield KeyBar()

    def action_results(self) -> None:
        self.go(routes.Results(self.round))


class CelebrationScreen(_Ending):
    """Shown when the last common word of a hunt is found. Waves of colour cross the tray."""

    def __init__(self, session: Session, round: Round, *, animate: bool) -> None:
        about: Parts = [(_(ALL_FOUND), "bold")]
        if round.is_hunt:
            about.append(f"\n\n{hunt_report(round)}.")
            records = session.history.records_set_by(round)
            about += [
                ("\n\n" + _("New record: {record}!", record=record_name(it)), "bold $success")
                for it in records
            ]
        # Translators: every word of the board is found. It has 12 characters at most.
        cheer = _("Cleared!")
        about += ["\n\n", _("Press Enter.")]
        super().__init__(session, round, f"★ ★ ★  {cheer}  ★ ★ ★", about)
        self._animates_dice = animate

    def on_mount(self) -> None:
        tray = self.tray.picture.tray
        self.tray.picture = Picture(tray, found=tuple(range(len(tray.faces))), mark="★")
        if self._animates_dice:
            self._wave(self.tray.picture)

    @work
    async def _wave(self, at_rest: Picture) -> None:
        tray, cells = at_rest.tray, at_rest.found
        diagonal_of = {cell: cell // tray.columns + cell % tray.columns for cell in cells}
        for diagonal in list(range(tray.rows + tray.columns - 1)) * _WAVES:
            crest = tuple(cell for cell in cells if diagonal_of[cell] == diagonal)
            others = tuple(cell for cell in cells if diagonal_of[cell] != diagonal)
            self.tray.picture = Picture(tray, marked=crest, found=others, mark="★")
            await asyncio.sleep(_WAVE_STEP_SECONDS)
        self.tray.picture = at_rest


class TimeUpScreen(_Ending):
    """Shown when a daily's time is up, to offer more time before the answers are given away."""

    HELP_NOTES = {"↓": N_("Go on, without waiting for the typing to stop")}
    BINDINGS = [_KEEP_HUNTING]

    def __init__(self, session: Session, round: Round) -> None:
        review = Review(round)
        about: Parts = [
            ngettext(
                "You scored {points} of {total}, and {count} word got away.",
                "You scored {points} of {total}, and {count} words got away.",
                len(review.missed),
                points=review.points,
                total=review.total,
            ),
            "\n\n",
            *with_key(
                N_("{key} keeps hunting, with no clock."), key_name(_KEEP_HUNTING), "bold $accent"
            ),
            f" {_(OVERTIME)}\n\n",
            *with_key(N_("{key} shows the answers."), _("Enter"), "bold $accent"),
        ]
        super().__init__(session, round, _("Time's up!"), about)

    def action_overtime(self) -> None:
        self.go(routes.Overtime(self.round))
