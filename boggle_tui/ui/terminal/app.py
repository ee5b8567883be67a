"""An app that ends properly, however it is ended."""

import asyncio
import os
import signal
import sys
from functools import partial
from typing import cast

from rich.console import RenderableType
from textual.app import App
from textual.driver import Driver

from boggle_tui.ui.terminal.output import TerminalOutput

if sys.platform == "win32":
    from boggle_tui.ui.terminal.windows_driver import ConsoleDriver
else:
    from boggle_tui.ui.terminal.driver import UnixDriver


class TerminalApp(App[None], inherit_bindings=False):
    """An app with our own driver. It exits cleanly on a signal, and can be suspended."""

    def __init__(self) -> None:
        self.output = TerminalOutput()
        self.suspended = False
        self._panicked = False
        # With ansi_color, NO_COLOR gives the terminal's own two colours, and not greys.
        super().__init__(ansi_color="NO_COLOR" in os.environ)

    @property
    def exit_status(self) -> int:
        """The status to exit with. Textual's own stays 0 after a crash outside its tasks."""
        return self.return_code or int(self._panicked)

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

    def _set_suspended(self, suspended: bool, app: object) -> None:
        self.suspended = suspended
