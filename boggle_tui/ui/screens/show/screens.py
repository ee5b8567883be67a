"""The screens that follow a round on the host's terminal: the reveal, and then who won."""

from collections.abc import Callable
from itertools import accumulate

from textual import events
from textual.app import ComposeResult

from boggle_tui.engine.scoring import score
from boggle_tui.live.room_session import RoomSession
from boggle_tui.live.wording import lesson_sentence
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.text.contests import match_headline
from boggle_tui.text.rounds import title
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import YES, any_key, key
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.errors import errors_notified
from boggle_tui.ui.screens.results.sentences import question
from boggle_tui.ui.screens.show import headlines, panels, podium
from boggle_tui.ui.screens.show.bars import bars_of
from boggle_tui.ui.screens.show.panels import NAME, Phrase
from boggle_tui.ui.screens.show.pixels import PixelView
from boggle_tui.ui.screens.show.reveal import LISTED_WORDS, Reveal
from boggle_tui.ui.screens.show.table import TICK_SECONDS, TableScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note

_CONFETTI_SECONDS = 5


class RevealScreen(TableScreen):
    """Plays the reveal of a round, and then tells the room that it is over. Any key skips it."""

    BINDINGS = [any_key(N_("Skip"))]

    def __init__(self, room: RoomSession, round: Round) -> None:
        super().__init__(room, TrayView(Picture(round.tray), room.session.settings, round.language))
        self.title = title(round)
        moments = Reveal(round, room.colour_of).moments()
        now = room.session.now()
        ends = (now + seconds for seconds in accumulate(moment.seconds for moment in moments))
        self._moments_by_end = list(zip(ends, moments, strict=True))

    def tick(self) -> None:
        now = self.session.now()
        moment = next((moment for end, moment in self._moments_by_end if now < end), None)
        if moment is None:
            self.room.end_reveal()
            return
        self.tray_view.picture = moment.picture
        self.caption.show(panels.caption, moment.caption)
        if moment.bars:
            self.board.show(panels.standings, moment.heading, moment.bars, moment.note)
        elif moment.words:
            self.board.show(panels.word_list, moment.heading, moment.words, LISTED_WORDS)
        else:
            self.board.show(panels.caption, [moment.heading])

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.room.end_reveal()

    def on_mouse_down(self) -> None:
        self.room.end_reveal()


class WinnerScreen(GameScreen):
    """Shows who won the round, the podium of a match that is over, or how a team did."""

    CSS_PATH = "show.tcss"
    BINDINGS = [
        key("y", YES, N_("Yes"), help=N_("Play again")),
        key(
            "enter,space",
            "details",
            N_("Words"),
            "Enter",
            help=N_("Everybody's words, and disputes"),
        ),
        key(
            "escape",
            "lobby",
            N_("Lobby"),
            "Esc",
            help=N_("The lobby, to change the game or the seats"),
        ),
    ]

    def __init__(
        self, room: RoomSession, round: Round, on_details: Callable[[], object], *, animate: bool
    ) -> None:
        """Make the screen. `on_details` is called when the host asks for the full results."""
        super().__init__(room.session)
        self.title, self.language = title(round), round.language
        self._room, self._reckoning, self._show_details = room, Reckoning(round), on_details
        self._view = PixelView("winner")
        self._opened_at = self.session.now()
        self._has_confetti = animate

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        yield self._view
        yield Note("lesson", lesson_sentence(self._reckoning.round))
        yield KeyBar()

    def on_mount(self) -> None:
        reckoning, match = self._reckoning, self._reckoning.match
        self.query_one(KeyBar).prompt = question(reckoning.round)
        if not reckoning.round.scoring.ranks:
            self._show_team()
        elif match and match.over:
            self.sub_title = match_headline(match)
            self._show_podium()
            if self._has_confetti:
                self.set_interval(TICK_SECONDS, self._show_podium)
        else:
            self._show_round()

    def action_again(self) -> None:
        with errors_notified(self):
            self._room.start_round()

    def action_details(self) -> None:
        self._show_details()

    def action_lobby(self) -> None:
        self._room.choose_scene("lobby")

    def _show_round(self) -> None:
        reckoning, match = self._reckoning, self._reckoning.match
        colour_of = self._room.colour_of
        bars = bars_of({one.player.name: one.points for one in reckoning.standings}, colour_of)
        totals = bars_of(match.totals, colour_of) if match and match.played > 1 else []
        self.sub_title = match_headline(match) if match and (totals or any(match.goal)) else ""
        lines = headlines.round_headlines(reckoning, colour_of)
        self._view.show(podium.round_result, lines, bars, totals)

    def _show_podium(self) -> None:
        match = self._reckoning.match
        totals = bars_of(match.totals if match else {}, self._room.colour_of)
        # Translators: of the whole match, in large letters.
        sentence = _("{name} wins!", name=NAME)
        winner = Phrase(totals[0].name, totals[0].colour, is_name=True, sentence=sentence)
        fallen = min((self.session.now() - self._opened_at) / _CONFETTI_SECONDS, 1)
        self._view.show(podium.podium, winner, totals, fallen if self._has_confetti else 1)

    def _show_team(self) -> None:
        reckoning, colour_of = self._reckoning, self._room.colour_of
        round, points = reckoning.round, reckoning.team_points
        players = [Phrase(one.name, colour_of(one.name), is_name=True) for one in round.players]
        share = points / max(score(round.answers.common), points, 1)
        grade = headlines.outcome(reckoning, colour_of)
        self._view.show(podium.team_result, grade, headlines.team_totals(reckoning), share, players)
