"""An app that ends properly, however it is ended."""

import asyncio
import os
import signal
import sys
from functools import partial
from time import monotonic
from typing import cast

from rich.console import RenderableType
from textual.app import App
from textual.driver import Driver
from textual.message import Message
from textual.messages import ExitApp
from textual.widget import Widget

from boggle_tui.ui.terminal.output import TerminalOutput

if sys.platform == "win32":
    from boggle_tui.ui.terminal.windows_driver import ConsoleDriver
else:
    from boggle_tui.ui.terminal.driver import UnixDriver

_POLL_SECONDS = 0.005
# A screen that is stuck must not keep the game from ending.
_SECONDS_TO_SETTLE = 5.0


class TerminalApp(App[None], inherit_bindings=False):
    """An app with our own driver. It exits cleanly on a signal, and can be suspended."""

    def __init__(self) -> None:
        self.output = TerminalOutput()
        self.suspended = False
        self.exiting = False
        self._panicked = False
        # With ansi_color, NO_COLOR gives the terminal's own two colours, and not greys.
        super().__init__(ansi_color="NO_COLOR" in os.environ)

    @property
    def exit_status(self) -> int:
        """The status to exit with. Textual's own stays 0 after a crash outside its tasks."""
        return self.return_code or int(self._panicked)

    @property
    def is_settled(self) -> bool:
        """Whether every screen is whole, with all of its widgets mounted."""
        return all(
            widget.is_mounted
            for screen in self.screen_stack
            for widget in screen.walk_children(Widget, with_self=True)
        )

    def exit(
        self, result: None = None, return_code: int = 0, message: RenderableType | None = None
    ) -> None:
        """Take no more messages, finish those that were taken, and then exit.

        Textual's own stops all mounting at once, and a screen that is opening fails for lack of
        its widgets.
        """
        if not self.exiting:
            self.call_later(self._exit_once_settled, message)
            self.exiting = True
            self._return_code = self.return_code or return_code

    def check_message_enabled(self, message: Message) -> bool:
        if self.exiting:
            return isinstance(message, ExitApp)
        return super().check_message_enabled(message)

    def start_with_theme(self, name: str) -> None:
        """Set the theme before the app runs. Assigning `theme` would parse all the CSS twice."""
        self.set_reactive(App.theme, name)
        self.set_class(self.current_theme.dark, "-dark-mode", update=False)
        self.set_class(not self.current_theme.dark, "-light-mode", update=False)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            driver = ConsoleDriver
        else:
            driver = partial(UnixDriver, output=self.output)
        return cast(type[Driver], driver)

    def panic(self, *renderables: RenderableType) -> None:
        self._panicked = True
        super().panic(*renderables)

    def on_load(self) -> None:
        self.app_suspend_signal.subscribe(self, partial(self._set_suspended, True), immediate=True)
        self.app_resume_signal.subscribe(self, partial(self._set_suspended, False), immediate=True)
        if sys.platform != "win32":
            for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(ending, self.exit)

    async def _exit_once_settled(self, message: RenderableType | None) -> None:
        deadline = monotonic() + _SECONDS_TO_SETTLE
        while not self.is_settled and monotonic() < deadline:
            await asyncio.sleep(_POLL_SECONDS)
        super().exit(None, self.exit_status, message)

    async def _shutdown(self) -> None:
        # A crash and Textual's test pilot come here without `exit`, and a room may still have news.
        self.exiting = True
        await super()._shutdown()

    def _set_suspended(self, suspended: bool, app: object) -> None:
        self.suspended = suspended
