"""Playing a shake: every one of its frames is painted, unless the link can't carry them."""

import asyncio
from collections.abc import Iterable
from time import monotonic

from boggle_tui.ui.screens.shaking.choreography import Frame
from boggle_tui.ui.screens.shaking.stage import ShakingTray, StepCounter
from boggle_tui.ui.terminal.app import TerminalApp
from boggle_tui.ui.terminal.painting import until_painted

# A link that has held the shake up for this long is slow, and not just busy for a moment.
_HELD_UP_SECONDS = 0.5
_BYTES_BETWEEN_RECEIPTS = 3000
# Later frames hurry to make up this much lost time, and no more.
_CATCH_UP_SECONDS = 0.15


class ShakePlayback:
    """Shows a shake's frames on a tray and a counter, each at its time."""

    def __init__(self, app: TerminalApp, tray: ShakingTray, counter: StepCounter) -> None:
        self._app, self._tray, self._counter = app, tray, counter
        self._receipt_asked_at = 0

    async def play(self, frames: Iterable[Frame]) -> None:
        await until_painted(self._tray.screen)
        await self._wait_for_the_link()
        due, held_up = monotonic(), 0.0
        for frame in frames:
            if held_up > _HELD_UP_SECONDS:
                held_up -= frame.seconds
            else:
                await self._paint(frame)
                due = max(due, monotonic() - _CATCH_UP_SECONDS) + frame.seconds
                held_up += await self._wait_for_the_link()
                if (early := due - monotonic()) > 0:
                    await asyncio.sleep(early)

    async def _paint(self, frame: Frame) -> None:
        self._tray.show_frame(frame)
        self._counter.number = frame.number
        await until_painted(self._counter)
        # On a busy machine, that can have been the end of a paint that began before this frame.
        if self._counter.last_painted != frame.number:
            await until_painted(self._counter)

    async def _wait_for_the_link(self) -> float:
        """Wait until the terminal has caught up with the output, and return the seconds waited."""
        output, started = self._app.output, monotonic()
        if output.written - self._receipt_asked_at > _BYTES_BETWEEN_RECEIPTS:
            self._receipt_asked_at = output.ask_for_receipt()
        while output.behind:
            await asyncio.sleep(0.005)
        return monotonic() - started
