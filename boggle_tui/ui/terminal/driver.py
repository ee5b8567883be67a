"""Textual's driver for Linux and macOS, with the reading and writing done here.

The stock driver dies of a byte that is not UTF-8, spins once the terminal has closed, starts twice
after SIGSTOP, and draws on standard error.
"""

import asyncio
import os
import signal
import sys
import time
from select import select
from typing import Any

from textual import events
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from boggle_tui.ui.terminal.output import TerminalOutput
from boggle_tui.ui.terminal.parser import InputParser
from boggle_tui.ui.terminal.repeats import RepeatFilter

_POLL_SECONDS = 0.05
_WAIT_FOR_RECEIPTS_SECONDS = 3.0


class UnixDriver(LinuxDriver):
    """Textual's driver for Linux and macOS, with our own reading, writing and suspending."""

    def __init__(self, app: App[None], *, output: TerminalOutput, **options: Any) -> None:
        super().__init__(app, **options)
        self._output = output
        # Once the app runs, Textual has replaced `sys.stdout`.
        self._descriptor = sys.stdout.fileno()
        self._closed_by_terminal = False
        self._repeats = RepeatFilter()
        self._painted_at = self._app.size
        # Through the loop, as a plain handler could interrupt a paint or the holder of a lock.
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        # A shell's `kill` sends SIGCONT along with SIGTERM, which must be heard first.
        loop.add_signal_handler(signal.SIGCONT, loop.call_later, _POLL_SECONDS, self._resume)

    def write(self, data: str) -> None:
        if self._painted_at != self._app.size:
            self._painted_at = self._app.size
            self._repeats.forget()
        self._output.write(self._repeats.changes_in(data).encode(errors="replace"))

    def start_application_mode(self) -> None:
        self._repeats.forget()
        self._output.open(self._descriptor)
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._output.ask_for_receipt()

    def stop_application_mode(self) -> None:
        if self._output.is_open:
            super().stop_application_mode()

    def disable_input(self) -> None:
        if not self._output.is_open:
            return
        # An answer that came after we had stopped reading would be typed into the shell.
        deadline = time.monotonic() + _WAIT_FOR_RECEIPTS_SECONDS
        while (
            self._output.awaits_receipts
            and not self._closed_by_terminal
            and time.monotonic() < deadline
        ):
            time.sleep(0.01)
        super().disable_input()

    def close(self) -> None:
        super().close()
        self._output.close()

    def _suspend(self) -> None:
        self._app.app_suspend_signal.publish(self._app)
        self.suspend_application_mode()
        os.kill(os.getpid(), signal.SIGSTOP)

    def _resume(self) -> None:
        if self._app.return_code is not None:
            return
        if self._in_the_background():
            os.kill(os.getpid(), signal.SIGSTOP)
            return
        # SIGSTOP gives no warning, so all may still be running, on a terminal that a shell reset.
        self._output.forget_receipts()
        self.suspend_application_mode()
        self.resume_application_mode()
        self._app.app_resume_signal.publish(self._app)
        self._app.refresh()

    def _in_the_background(self) -> bool:
        try:
            return os.tcgetpgrp(self.fileno) != os.getpgrp()
        except OSError:
            return False

    def run_input_thread(self) -> None:
        parser = InputParser()
        while not self.exit_event.is_set():
            arrived = self._read()
            if arrived is None:
                self._closed_by_terminal = True
                self._app.call_later(self._app.exit)
                return
            for message in parser.events_in(arrived):
                if isinstance(message, events.CursorPosition):
                    self._output.receive_receipt()
                else:
                    self.process_message(message)

    def _read(self) -> bytes | None:
        """The bytes typed within a moment, perhaps `b""`, or None if the terminal has closed."""
        try:
            ready, _, _ = select([self.fileno], [], [], _POLL_SECONDS)
            return (os.read(self.fileno, 4096) or None) if ready else b""
        except OSError:
            return None
