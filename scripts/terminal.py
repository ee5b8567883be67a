"""The real program in a real pseudo-terminal, with an emulator to read its screen."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from math import inf

import pyte

GAME = (sys.executable, "-m", "boggle_tui")

_TIMEOUT_SECONDS = 30
_CURSOR_REQUEST = b"\x1b[6n"
_CURSOR_REPLY = b"\x1b[1;1R"
_KEYBOARD_PROTOCOL = re.compile(rb"\x1b\[[<>=?][\d;]*u")


class Terminal:
    """Runs a command in a pseudo-terminal, sends it keys and reads what its screen shows."""

    def __init__(
        self,
        command: Sequence[str],
        size: tuple[int, int] = (80, 24),
        environment: Mapping[str, str] | None = None,
        *,
        bits_a_second: float = inf,
        answers: bool = True,
    ) -> None:
        """Start the command, with its output limited to `bits_a_second`.

        A slow link buffers any amount, as SSH does. Without `answers`, requests for the cursor's
        position get no reply.
        """
        self._bytes_a_second = bits_a_second / 8
        self.answers = answers
        self._in_transit = bytearray()
        self._delivered_at = time.monotonic()
        self.screen = pyte.Screen(*size)
        self.output = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        self._emulated = 0
        self.master, slave = pty.openpty()
        columns, rows = size
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        unset = ("NO_COLOR", "COLUMNS", "LINES", "TEXTUAL_FPS")
        inherited = {name: value for name, value in os.environ.items() if name not in unset}
        colourful = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.process = self._start(
            command, slave, {**inherited, **colourful, **(environment or {})}
        )
        os.close(slave)

    def _start(
        self, command: Sequence[str], device: int, environment: Mapping[str, str]
    ) -> "subprocess.Popen[bytes]":
        """Run the command in a session of its own, with `device` as its terminal."""
        return subprocess.Popen(
            command,
            stdin=device,
            stdout=device,
            stderr=device,
            env=environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *exception: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def hang_up(self) -> None:
        """Close the terminal, as closing its window does."""
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self.master)

    @property
    def text(self) -> str:
        """What the screen shows now."""
        self.emulate()
        return "\n".join(self.screen.display)

    def emulate(self, end: int | None = None) -> None:
        """Bring `screen` up to a point in the output. It is slow, so it runs only on demand."""
        # The emulator would print the end of the keyboard protocol's sequences as text.
        fresh = bytes(self.output[self._emulated : end])
        self._emulated += len(fresh)
        self._stream.feed(_KEYBOARD_PROTOCOL.sub(b"", fresh))

    def send(self, keys: str | bytes) -> None:
        os.write(self.master, keys.encode() if isinstance(keys, str) else keys)

    def read(self, seconds: float) -> bool:
        """Wait up to `seconds` for output, add it to `output`, and return whether there was any.

        Output that a slow link is still holding back counts too.
        """
        # Reading fails once the program has closed its end.
        with suppress(OSError):
            if select.select([self.master], [], [], 0.005 if self._in_transit else seconds)[0]:
                # A link that was idle has saved up no time.
                if not self._in_transit:
                    self._delivered_at = time.monotonic()
                self._in_transit += os.read(self.master, 65_536)
        arriving = bool(self._in_transit)
        self._deliver()
        return arriving

    def _deliver(self) -> None:
        """Move to `output` what the link has had time to carry, and answer any cursor request."""
        now = time.monotonic()
        count = len(self._in_transit)
        if self._bytes_a_second < inf:
            count = min(count, int((now - self._delivered_at) * self._bytes_a_second))
        self._delivered_at = now
        # A request may have begun in the last delivery.
        start = max(len(self.output) - len(_CURSOR_REQUEST) + 1, 0)
        self.output += self._in_transit[:count]
        del self._in_transit[:count]
        if self.answers:
            with suppress(OSError):
                self.send(_CURSOR_REPLY * self.output.count(_CURSOR_REQUEST, start))

    def wait_until(self, condition: Callable[[], object]) -> None:
        """Read until the condition holds. Raises `TimeoutError` if that takes over 30 seconds."""
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"gave up waiting, on this screen:\n{self.text}")
            self.read(0.05)

    def wait_for(self, text: str) -> None:
        """Read until the screen shows the text."""
        searched = None

        def is_shown() -> bool:
            nonlocal searched
            # Making the screen's text is slow, so it is searched only after new output.
            is_new = searched != len(self.output)
            searched = len(self.output)
            return is_new and text in self.text

        self.wait_until(is_shown)

    def settle(self, seconds: float = 0.3) -> None:
        """Read until the program has been quiet for that long."""
        self.wait_until(lambda: not self.read(seconds))

    def exit_status(self) -> int:
        """Wait for the program to end, and return its exit status."""
        self.wait_until(lambda: self.process.poll() is not None and not self.read(0))
        return self.process.returncode
