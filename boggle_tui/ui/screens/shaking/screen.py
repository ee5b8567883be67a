"""The shake: every one of the shaker's steps is painted, unless the link can't carry them."""

import asyncio
from collections.abc import Sequence
from time import monotonic

from textual import events, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.engine import Step
from boggle_tui.session.session import Session
from boggle_tui.ui.keys import HELP, any_key, is_bound_by
from boggle_tui.ui.routes import Route
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.shaking.choreography import Frame, frames
from boggle_tui.ui.screens.shaking.stage import ShakingTray, StepCounter
from boggle_tui.ui.terminal.painting import until_painted
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note

# A link that has held the shake up for this long is slow, and not just busy for a moment.
_HELD_UP_SECONDS = 0.5
_BYTES_BETWEEN_RECEIPTS = 3000
# Later frames hurry to make up this much lost time, and no more.
_CATCH_UP_SECONDS = 0.15


class ShakeScreen(GameScreen):
    """Plays the steps of a shake, and then follows the route `then`. Any key skips to it."""

    TITLE = "Shaking"
    BINDINGS = [any_key("Skip")]

    def __init__(self, session: Session, steps: Sequence[Step], then: Route) -> None:
        super().__init__(session)
        resting = before_any_shake(session.settings.dice)
        self._resting = resting if len(resting.faces) == len(steps[0].tray.faces) else steps[0].tray
        self._tray = ShakingTray(self._resting, session.settings)
        self._counter = StepCounter(len(steps))
        self._steps = steps
        self._then = then
        self._receipt_asked_at = 0

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield self._tray
            yield Vertical(Note("call", "Shaking…"), self._counter, id="side")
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
        await until_painted(self)
        await self._wait_for_the_link()
        due, held_up = monotonic(), 0.0
        for frame in frames(self._steps, self._resting):
            if held_up > _HELD_UP_SECONDS:
                held_up -= frame.seconds
            else:
                await self._paint(frame)
                due = max(due, monotonic() - _CATCH_UP_SECONDS) + frame.seconds
                held_up += await self._wait_for_the_link()
                if (early := due - monotonic()) > 0:
                    await asyncio.sleep(early)
        self.go(self._then)

    async def _paint(self, frame: Frame) -> None:
        self._tray.show_frame(frame)
        self._counter.number = frame.number
        await until_painted(self._counter)
        # On a busy machine, that can have been the end of a paint that began before this frame.
        if self._counter.last_painted != frame.number:
            await until_painted(self._counter)

    async def _wait_for_the_link(self) -> float:
        """Wait until the terminal has caught up with the output, and return the seconds waited."""
        output, started = self.app.output, monotonic()
        if output.written - self._receipt_asked_at > _BYTES_BETWEEN_RECEIPTS:
            self._receipt_asked_at = output.ask_for_receipt()
        while output.behind:
            await asyncio.sleep(0.005)
        return monotonic() - started
