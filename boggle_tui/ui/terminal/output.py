"""How much of the output the terminal has really taken.

Over a slow link, output can arrive seconds after it is written. But a terminal answers a request
for its cursor's position only when it gets that far, so the answer is a receipt for all before it.
"""

import os
from collections import deque
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread
from time import monotonic

_REQUEST = b"\x1b[6n"
# This much may always be on its way. It is about a second of the slowest link worth playing on.
_LEAST_BACKLOG = 12_000
_RECENT_SECONDS = 1.0
# A terminal that takes longer than this over its first answer may never give one.
_FIRST_ANSWER_SECONDS = 1.0
# An answer can be lost on the way.
_GIVE_UP_SECONDS = 8.0


class TerminalOutput:
    """Writes to the terminal from a thread, and keeps count of how many bytes have been shown.

    Until it is opened, as in tests and on Windows, it is never behind.
    """

    def __init__(self) -> None:
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._writer: Thread | None = None
        self._lock = Lock()
        self.written = 0
        self._sent = 0
        self._requests: deque[int] = deque()
        """How much had been written at each request that is still unanswered."""
        self._receipts: deque[tuple[float, int]] = deque()
        """When each recent answer came, and how many bytes it confirmed."""
        self._waiting_since = 0.0
        """When the wait for the next answer began."""

    @property
    def is_open(self) -> bool:
        return self._writer is not None

    @property
    def taken(self) -> int:
        """How many bytes the terminal has confirmed or, if it never answers, were sent to it."""
        with self._lock:
            lost = self._requests and monotonic() - self._waiting_since > _GIVE_UP_SECONDS
            if lost and self._receipts:
                self._receipts.clear()
                self._requests.clear()
            return self._receipts[-1][1] if self._receipts else self._sent

    @property
    def behind(self) -> bool:
        """Whether the terminal lags behind the output.

        It does if more bytes are on their way than it took in the last second, and more than
        `_LEAST_BACKLOG`.
        """
        taken, since = self.taken, monotonic() - _RECENT_SECONDS
        with self._lock:
            while len(self._receipts) > 1 and self._receipts[1][0] < since:
                self._receipts.popleft()
            lately = taken - self._receipts[0][1] if self._receipts else 0
        return self.written - taken > max(lately, _LEAST_BACKLOG)

    @property
    def awaits_receipts(self) -> bool:
        """Whether the terminal may still answer a request to confirm the output."""
        return bool(self._requests) and not self.has_shown(self.written)

    def has_shown(self, written: int) -> bool:
        """Whether the terminal has displayed the first `written` bytes of the output.

        If it has never answered a request to confirm them, sent bytes count as shown after a
        second.
        """
        waited = monotonic() - self._waiting_since
        undecided = self._requests and not self._receipts and waited < _FIRST_ANSWER_SECONDS
        return not undecided and self.taken >= written

    def forget_receipts(self) -> None:
        """Stop expecting the terminal's confirmations, and forget those that have come.

        Call it after a suspension, as the shell has read any that came meanwhile.
        """
        with self._lock:
            self._requests.clear()
            self._receipts.clear()

    def open(self, descriptor: int) -> None:
        self.forget_receipts()
        self._writer = Thread(target=self._send, args=[descriptor], daemon=True)
        self._writer.start()

    def close(self) -> None:
        if self._writer:
            self._outbox.put(None)
            self._writer.join(_GIVE_UP_SECONDS)
            self._writer = None

    def write(self, data: bytes) -> None:
        """Queue bytes for the terminal. It never waits, so a slow link holds up no key.

        Unless the output is open, the bytes are dropped.
        """
        if self._writer:
            self.written += len(data)
            self._outbox.put(data)

    def ask_for_receipt(self) -> int:
        """Ask the terminal to confirm all output so far, and return the count of bytes written.

        It does not wait. Give the count to `has_shown` to learn when they have arrived.
        """
        if self._writer:
            with self._lock:
                if not self._requests:
                    self._waiting_since = monotonic()
                self._requests.append(self.written + len(_REQUEST))
            self.write(_REQUEST)
        return self.written

    def receive_receipt(self) -> None:
        with self._lock:
            if self._requests:
                self._waiting_since = monotonic()
                self._receipts.append((self._waiting_since, self._requests.popleft()))

    def _send(self, descriptor: int) -> None:
        for data in iter(self._outbox.get, None):
            # A terminal that has closed takes nothing more, and the game is about to end.
            with suppress(OSError):
                _write_all(descriptor, data)
            self._sent += len(data)


def _write_all(descriptor: int, data: bytes) -> None:
    while data:
        data = data[os.write(descriptor, data) :]
