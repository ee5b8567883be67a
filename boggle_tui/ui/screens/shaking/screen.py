"""The shake, one painted frame for each of the shaker's steps."""

import asyncio
from time import monotonic

from textual import events
from textual.app import ComposeResult

from boggle_tui.engine import Step
from boggle_tui.game.dealer import Dealer
from boggle_tui.ui.keys import Typed, any_key, asks_for_help
from boggle_tui.ui.routes import Route
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.screens.shaking.meter import Meter
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.note import Note


class ShakeScreen(TrayScreen):
    SECONDS = 2.2
    BINDINGS = [any_key("Skip")]

    def __init__(self, dealer: Dealer, steps: list[Step], then: Route) -> None:
        super().__init__(dealer, Picture(steps[0].tray, lit=steps[0].moved))
        self._steps = steps
        self._then = then
        self._call = Note("call")
        self._meter = Meter(len(steps))

    def compose_side(self) -> ComposeResult:
        return self._call, self._meter

    def heading(self) -> str:
        return "Shaking"

    def draw(self) -> None:
        self._call.show("Shaking…")

    def on_mount(self) -> None:
        self._meter.show(1)
        self.run_worker(self._animate_steps())

    def intercept(self, event: Typed) -> bool:
        self.go(self._then)
        # A paste or a call for help is meant for the screen that follows.
        return not (isinstance(event, events.Paste) or asks_for_help(event))

    async def _animate_steps(self) -> None:
        await self._painted()
        started = monotonic()
        for count, step in enumerate(self._steps[1:], 2):
            self.tray_view.show(Picture(step.tray, lit=step.moved))
            self._meter.show(count)
            await self._painted()
            if (early := started + self.SECONDS * count / len(self._steps) - monotonic()) > 0:
                await asyncio.sleep(early)
        self.go(self._then)

    async def _painted(self) -> None:
        painted = asyncio.Event()
        self._meter.call_after_refresh(painted.set)
        await painted.wait()
