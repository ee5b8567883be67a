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

import pyte

GAME = (sys.executable, "-m", "boggle_tui")

_PATIENCE_SECONDS = 30
_KEYBOARD_PROTOCOL = re.compile(rb"\x1b\[[<>=?][\d;]*u")


class Terminal:
    def __init__(
        self,
        command: Sequence[str],
        size: tuple[int, int] = (80, 24),
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.screen = pyte.Screen(*size)
        self.output = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        self._emulated = 0
        self.master, slave = pty.openpty()
        self._set_size(*size)
        unset = ("NO_COLOR", "COLUMNS", "LINES", "TEXTUAL_FPS")
        inherited = {name: value for name, value in os.environ.items() if name not in unset}
        self.process = subprocess.Popen(
            command,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={**inherited, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
            | dict(environment or {}),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *exception: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    @property
    def text(self) -> str:
        self.emulate()
        return "\n".join(self.screen.display)

    def emulate(self, end: int | None = None) -> None:
        """Bring `screen` up to a point in the output. It is slow, so it runs only on demand."""
        # The emulator would print the end of the keyboard protocol's sequences as text.
        fresh = bytes(self.output[self._emulated : end])
        self._emulated += len(fresh)
        self._stream.feed(_KEYBOARD_PROTOCOL.sub(b"", fresh))

    def send(self, text: str) -> None:
        os.write(self.master, text.encode())

    def read(self, seconds: float) -> bool:
        """Whether anything arrived in that time."""
        try:
            ready, _, _ = select.select([self.master], [], [], seconds)
            arrived = os.read(self.master, 1 << 16) if ready else b""
        except OSError:
            return False
        self.output += arrived
        return bool(arrived)

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"gave up waiting, on this screen:\n{self.text}")
            self.read(0.05)

    def wait_for(self, text: str) -> None:
        self.wait_until(lambda: text in self.text)

    def settle(self, seconds: float = 0.3) -> None:
        """Read until the program has been quiet for that long."""
        self.wait_until(lambda: not self.read(seconds))

    def exit_status(self) -> int:
        self.wait_until(lambda: self.process.poll() is not None and not self.read(0))
        return self.process.returncode

    def _set_size(self, columns: int, rows: int) -> None:
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
