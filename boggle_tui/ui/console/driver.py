"""Textual's driver for Linux and macOS, with the reading and writing done here.

Its own dies of a byte that is not UTF-8, spins once the terminal has closed, and draws on
standard error. The parser has no public name, so this is the one place that looks inside Textual.
"""

import os
import sys
import time
from select import select
from typing import Any

from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from boggle_tui.ui.console.keystrokes import KeystrokeDecoder
from boggle_tui.ui.console.link import Link

_POLL_SECONDS = 0.05
_WAIT_FOR_ANSWERS_SECONDS = 3.0


class SturdyDriver(LinuxDriver):
    def __init__(self, app: App[None], *, link: Link, **options: Any) -> None:
        super().__init__(app, **options)
        self._link = link
        self._closed_by_terminal = False
        link.open(sys.stdout.fileno())

    def write(self, data: str) -> None:
        self._link.write(data.encode(errors="replace"))

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._link.ask_for_receipt()

    def disable_input(self) -> None:
        # An answer that came after we had stopped reading would be typed into the shell.
        deadline = time.monotonic() + _WAIT_FOR_ANSWERS_SECONDS
        while (
            self._link.owes_answers and not self._closed_by_terminal and time.monotonic() < deadline
        ):
            time.sleep(0.01)
        super().disable_input()

    def close(self) -> None:
        super().close()
        self._link.close()

    def run_input_thread(self) -> None:
        parser, decoder = XTermParser(), KeystrokeDecoder()
        while not self.exit_event.is_set():
            arrived = self._read()
            if arrived is None:
                self._closed_by_terminal = True
                self._app.call_later(self._app.exit)
                return
            text = decoder.decode(arrived)
            for message in (*(parser.feed(text) if text else ()), *parser.tick()):
                if isinstance(message, events.CursorPosition):
                    self._link.receive_receipt()
                else:
                    self.process_message(message)

    def _read(self) -> bytes | None:
        """Nothing if no key came in a while, and None once the terminal has closed."""
        try:
            ready, _, _ = select([self.fileno], [], [], _POLL_SECONDS)
            return (os.read(self.fileno, 4096) or None) if ready else b""
        except OSError:
            return None
