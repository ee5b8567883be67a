"""The shake, one painted frame for each of the shaker's steps."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

from textual import events
from textual.app import ComposeResult

from boggle_tui.engine import Step
from boggle_tui.game import Game
from boggle_tui.ui.keys import Typed, any_key
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.meter import Meter
from boggle_tui.ui.widgets.note import Note


class ShakeScreen(TrayScreen):
    SECONDS = 2.2
    BINDINGS = [any_key("Skip")]

    def __init__(self, game: Game, steps: list[Step], then: Callable[[], Awaitable[None]]) -> None:
        super().__init__(game, Picture(steps[0].tray, lit=steps[0].moved))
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

    async def intercept(self, event: Typed) -> bool:
        await self._finish()
        # A paste or a call for help is meant for the screen that follows.
        if isinstance(event, events.Paste) or event.key in ("question_mark", "f1"):
            return await self.app.offer(event)
        return True

    async def _animate_steps(self) -> None:
        await self._painted()
        started = monotonic()
        for count, step in enumerate(self._steps[1:], 2):
            self.tray_view.show(Picture(step.tray, lit=step.moved))
            self._meter.show(count)
            await self._painted()
            if (early := started + self.SECONDS * count / len(self._steps) - monotonic()) > 0:
                await asyncio.sleep(early)
        self.app.call_later(self._finish)

    async def _painted(self) -> None:
        painted = asyncio.Event()
        self._meter.call_after_refresh(painted.set)
        await painted.wait()

    async def _finish(self) -> None:
        if self.app.screen is self:
            self.workers.cancel_node(self)
            await self._then()
