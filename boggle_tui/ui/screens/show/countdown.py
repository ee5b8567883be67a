"""The start of a room's round: the host's shake, and then the last seconds over blank dice."""

from math import ceil

from textual import work
from textual.app import ComposeResult

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.engine import Tray
from boggle_tui.live.room_session import RoomSession
from boggle_tui.text.translation import _
from boggle_tui.ui.screens.shaking.choreography import frames_ending_blank
from boggle_tui.ui.screens.shaking.playback import ShakePlayback
from boggle_tui.ui.screens.shaking.stage import ShakingTray, StepCounter
from boggle_tui.ui.screens.show import panels
from boggle_tui.ui.screens.show.pixels import WHITE
from boggle_tui.ui.screens.show.table import HOST_KEYS, TableScreen

SHAKE_SECONDS = 3
COUNTED_SECONDS = 3


class CountdownScreen(TableScreen):
    """Counts down to a round. Its dice stay blank, so that everybody sees the tray at once."""

    BINDINGS = [*HOST_KEYS]

    def __init__(self, room: RoomSession, *, animate: bool) -> None:
        settings = room.session.settings
        round = room.host.room.round if room.host else None
        resting = before_any_shake(settings.dice)
        shape = round.tray if round else resting
        # A host who comes back from the lobby has missed the shake.
        in_time = animate and room.time_left > COUNTED_SECONDS + SHAKE_SECONDS / 2
        self._steps = room.shake if in_time else ()
        blank = Tray(("",) * len(shape.faces), shape.columns)
        self._resting = resting if self._steps and len(resting.faces) == len(shape.faces) else blank
        self._tray = ShakingTray(self._resting, settings)
        self._counter = StepCounter(len(self._steps))
        super().__init__(room, self._tray)

    def compose(self) -> ComposeResult:
        yield from super().compose()
        if self._steps:
            yield self._counter

    def on_mount(self) -> None:
        if self._steps:
            self._shake()

    def tick(self) -> None:
        if self.room.phase != "countdown":
            return
        self.show_rule(WHITE)
        left = max(ceil(self.room.time_left), 1)
        if left > COUNTED_SECONDS:
            # Translators: two very short lines in large letters. Break them where you like.
            self.board.show(panels.caption, panels.lines_of(_("Get\nready")))
        else:
            self.board.show(panels.big_number, left)

    @work
    async def _shake(self) -> None:
        playback = ShakePlayback(self.app, self._tray, self._counter)
        await playback.play(frames_ending_blank(self._steps, self._resting))
        self._counter.visible = False
