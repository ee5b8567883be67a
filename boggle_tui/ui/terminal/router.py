"""The one path that keys and the mouse take, and the only place where screens change."""

import asyncio

from textual import events, on
from textual.screen import Screen

from boggle_tui.ui.keys import QUIT, Typed
from boggle_tui.ui.routes import Leaving, Route
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.terminal.base_app import ConsoleApp


class Router(ConsoleApp):
    """Finishes with each key, a change of screen included, before it takes the next.

    That is why no burst of typing is lost, merged, or handed to the wrong screen. A screen that
    replaced itself would wait for its own queue for ever, so it only records where to go.
    """

    BINDINGS = [QUIT]

    async def arrive(self, route: Route) -> None:
        raise NotImplementedError

    async def show(self, screen: Screen[None]) -> None:
        replacing = isinstance(self.screen, GameScreen)
        await (self.switch_screen(screen) if replacing else self.push_screen(screen))

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, Typed) and not event.is_forwarded:
            self.app_focus = True
            await self._take(event)
            await self._follow_route()
        elif isinstance(event, events.MouseEvent) and not event.is_forwarded:
            await self._follow_route()
            if isinstance(self.screen, GameScreen) and not self.screen.too_small:
                self.screen.point(event)
            await super().on_event(event)
        else:
            await super().on_event(event)

    async def _take(self, event: Typed) -> None:
        await self._follow_route()
        screen = self.screen
        bound = self.active_bindings.get(event.key) if isinstance(event, events.Key) else None
        quitting = bound and bound.binding.action == QUIT.action
        game = screen if isinstance(screen, GameScreen) and not quitting else None
        if game and (game.too_small or game.intercept(event)):
            return
        if game and game.destination is not None:
            # It has moved on, and left the key to the screen that follows.
            await self._take(event)
        elif not bound:
            await self._hand_to_focus(event)
        elif bound.enabled:
            # Textual would run a focused widget's binding only after the rest of a burst.
            await self.run_action(bound.binding.action, bound.node)

    async def _hand_to_focus(self, event: Typed) -> None:
        await super().on_event(event)
        handled = asyncio.Event()
        if self.focused and self.focused.call_later(handled.set):
            await handled.wait()

    @on(Leaving)
    async def _follow_route(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, GameScreen) and (route := screen.destination) is not None:
                screen.destination = None
                while self.screen is not screen:
                    await self.pop_screen()
                await self.arrive(route)
                return
