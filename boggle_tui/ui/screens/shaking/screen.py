"""The shake: every one of the shaker's steps is painted, unless the link can't carry them."""

import asyncio
from time import monotonic

from textual import events, work
from textual.app import ComposeResult

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.engine import Step
from boggle_tui.session.dealer import Dealer
from boggle_tui.ui.keys import Typed, any_key, asks_for_help
from boggle_tui.ui.routes import Route
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.screens.shaking.choreography import Frame, frames
from boggle_tui.ui.screens.shaking.stage import Counter, ShakingTray
from boggle_tui.ui.widgets.note import Note

# A link that has held the shake up for this long is slow, and not just busy for a moment.
_HELD_UP_SECONDS = 0.5
_BYTES_BETWEEN_RECEIPTS = 3000
# Later frames hurry to make up this much lost time, and no more.
_CATCH_UP_SECONDS = 0.15


class ShakeScreen(TrayScreen):
    BINDINGS = [any_key("Skip")]

    def __init__(self, dealer: Dealer, steps: list[Step], then: Route) -> None:
        resting = before_any_shake(dealer.setup.dice)
        self._resting = resting if len(resting.faces) == len(steps[0].tray.faces) else steps[0].tray
        self._tray = ShakingTray(self._resting)
        super().__init__(dealer, self._tray)
        self._steps = steps
        self._then = then
        self._call = Note("call")
        self._counter = Counter(len(steps))
        self._receipt_asked_at = 0

    def compose_side(self) -> ComposeResult:
        return self._call, self._counter

    def heading(self) -> str:
        return "Shaking"

    def draw(self) -> None:
        self._call.show("Shaking…")

    def on_mount(self) -> None:
        self._play_frames()

    def intercept(self, event: Typed) -> bool:
        self.go(self._then)
        # A paste or a call for help is meant for the screen that follows.
        return not (isinstance(event, events.Paste) or asks_for_help(event))

    def point(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseDown):
            self.go(self._then)

    @work
    async def _play_frames(self) -> None:
        await self.painted()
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
        self._counter.show(frame.number)
        await self.painted(self._counter)
        # On a busy machine, that can have been the end of a paint that began before this frame.
        if self._counter.last_painted != frame.number:
            await self.painted(self._counter)

    async def _wait_for_the_link(self) -> float:
        """The seconds that it took."""
        link, started = self.app.link, monotonic()
        if link.written - self._receipt_asked_at > _BYTES_BETWEEN_RECEIPTS:
            self._receipt_asked_at = link.ask_for_receipt()
        while link.behind:
            await asyncio.sleep(0.005)
        return monotonic() - started
