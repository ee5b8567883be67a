"""The host's end of one guest's connection."""

import asyncio
import logging
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, broadcast

from boggle_tui.live.limits import Limits
from boggle_tui.live.protocol import Refusal, Wants

# Without a handler, a stray request would print its error over the game's screen.
LOGGER = logging.getLogger("boggle_tui.live")
LOGGER.addHandler(logging.NullHandler())


class GuestLink(ServerConnection):
    """A guest's WebSocket at the host, which is dropped if it floods or stops reading.

    Use a subclass from `link_class`, which sets `limits` and `waiting`.
    """

    limits: Limits
    waiting: dict["GuestLink", None]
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
        """Pass the bytes on, or drop the link if too many have come within one tick.

        They are counted here, as a flood of pings never reaches the room's own pacing.
        """
        if self.loop.time() - self._received_since > self.limits.tick:
            self._received, self._received_since = 0, self.loop.time()
        self._received += len(data)
        if self._received > self.limits.received_in_a_tick:
            self.drop()
        else:
            super().data_received(data)

    def post(self, text: str) -> None:
        """Send the text without waiting for the guest to read it."""
        broadcast([self], text)

    def post_snapshot(self, text: str) -> None:
        """Send a whole state, and allow for its size in `drop_if_stalled`."""
        self._snapshot_size = len(text.encode())
        self.post(text)

    def drop_if_stalled(self) -> None:
        """Drop the link if too much is waiting to be sent, as the guest has stopped reading."""
        if self.transport.get_write_buffer_size() > self.limits.queued + self._snapshot_size:
            self.drop()

    def drop(self) -> None:
        self.waiting.pop(self, None)
        self.transport.abort()

    async def refuse(self, refusal: Refusal) -> None:
        """Close the link with the refusal's code, and drop it if the guest does not answer."""
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self.close(refusal, refusal.cause), self.limits.closing)
        self.drop()


def link_class(limits: Limits, waiting: dict[GuestLink, None]) -> type[GuestLink]:
    """A subclass of `GuestLink` whose links share those limits and that waiting list."""
    return type(GuestLink.__name__, (GuestLink,), {"limits": limits, "waiting": waiting})
