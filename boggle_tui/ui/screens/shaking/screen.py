"""The screen of the shake that comes before a round."""

from collections.abc import Sequence

from textual import events, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.engine import Step
from boggle_tui.session.session import Session
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import HELP, any_key, is_bound_by
from boggle_tui.ui.routes import Route
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.shaking.choreography import frames
from boggle_tui.ui.screens.shaking.playback import ShakePlayback
from boggle_tui.ui.screens.shaking.stage import ShakingTray, StepCounter
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note


class ShakeScreen(GameScreen):
    """Plays the steps of a shake, and then follows the route `then`. Any key skips to it."""

    TITLE = N_("Shaking")
    BINDINGS = [any_key(N_("Skip"))]

    def __init__(self, session: Session, steps: Sequence[Step], then: Route) -> None:
        super().__init__(session)
        resting = before_any_shake(session.settings.dice)
        self._resting = resting if len(resting.faces) == len(steps[0].tray.faces) else steps[0].tray
        self._tray = ShakingTray(self._resting, session.settings)
        self._counter = StepCounter(len(steps))
        self._steps = steps
        self._then = then

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield self._tray
            yield Vertical(Note("call", _("Shaking…")), self._counter, id="side")
        yield KeyBar()

    def on_mount(self) -> None:
        self._play_frames()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.go(self._then)
        # A call for help, like a paste, is meant for the screen that follows.
        if is_bound_by(HELP, event.key):
            self.app.deliver_next(events.Key(event.key, event.character))

    def on_paste(self, event: events.Paste) -> None:
        self.go(self._then)
        self.app.deliver_next(events.Paste(event.text))

    def on_mouse_down(self) -> None:
        self.go(self._then)

    @work
    async def _play_frames(self) -> None:
        playback = ShakePlayback(self.app, self._tray, self._counter)
        await playback.play(frames(self._steps, self._resting))
        self.go(self._then)
