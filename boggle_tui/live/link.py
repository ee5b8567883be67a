"""One connection at the host's end, which can hold up no other."""

import asyncio
import logging
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, broadcast

from boggle_tui.live.limits import Limits
from boggle_tui.live.protocol import Refusal, Wants

# Without a handler, a stray request would print its error over the game's screen.
LOGGER = logging.getLogger("boggle_tui.live")
LOGGER.addHandler(logging.NullHandler())


class Link(ServerConnection):
    """`links_for` makes the class that a host gives to its server."""

    limits: Limits
    waiting: dict["Link", None]
    """The host's links that have no seat, the oldest first."""
    wants: Wants = "summary"
    _snapshot_size = 0
    _received = 0
    _received_since = 0.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.waiting[self] = None
        # The oldest goes, so that idle connections can't keep a newcomer out.
        if len(self.waiting) > self.limits.waiting:
            next(iter(self.waiting)).drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self.waiting.pop(self, None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """Counted here, as a flood of pings never reaches the room's own pacing."""
        if self.loop.time() - self._received_since > self.limits.tick:
            self._received, self._received_since = 0, self.loop.time()
        self._received += len(data)
        if self._received > self.limits.received_in_a_tick:
            self.drop()
        else:
            super().data_received(data)

    def post(self, text: str) -> None:
        """Unlike `send`, it never waits for the reader."""
        broadcast([self], text)

    def post_snapshot(self, text: str) -> None:
        self._snapshot_size = len(text.encode())
        self.post(text)

    def drop_if_stalled(self) -> None:
        """Pings miss a reader whose buffer is full, so the queue itself is watched."""
        if self.transport.get_write_buffer_size() > self.limits.queued + self._snapshot_size:
            self.drop()

    def drop(self) -> None:
        self.waiting.pop(self, None)
        self.transport.abort()

    async def refuse(self, refusal: Refusal) -> None:
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self.close(refusal, refusal.cause), self.limits.farewell)
        self.drop()


def links_for(limits: Limits, waiting: dict[Link, None]) -> type[Link]:
    return type(Link.__name__, (Link,), {"limits": limits, "waiting": waiting})
