"""Opening and using a guest's connection to the host, and naming the cause of a failure."""

import asyncio
import socket
import ssl

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed, WebSocketException

from boggle_tui.live.addresses import Invitation
from boggle_tui.live.limits import Limits
from boggle_tui.live.link import LOGGER
from boggle_tui.live.protocol import FromGuest, Refusal, RefusedError, encode
from boggle_tui.text.errors import PhrasedError
from boggle_tui.text.translation import N_

LINK_FAILURES = (OSError, asyncio.TimeoutError, WebSocketException)
"""The connection errors that may be temporary, and so are worth another try."""

_REFUSALS = {refusal.value: refusal for refusal in Refusal}


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Refuse every redirect, so that a guest connects only where its player said."""
        return exc


async def connect_to_host(invitation: Invitation, limits: Limits) -> ClientConnection:
    return await _Connect(
        invitation.socket,
        proxy=None if invitation.direct else True,
        compression=None,
        open_timeout=limits.hello,
        close_timeout=limits.closing,
        ping_interval=None,
        max_size=limits.host_message,
        logger=LOGGER,
    )


def send(connection: ClientConnection, message: FromGuest) -> None:
    """Send the message without waiting. If the connection has closed, nothing is sent."""
    broadcast([connection], encode(message))


async def receive(connection: ClientConnection, seconds: float) -> str | bytes:
    """The host's next message. After `seconds` of silence, the connection is dropped.

    A close code that is a `Refusal` raises `RefusedError`. The host's own text is not shown.
    """
    # Before Python 3.12, `wait_for` can swallow the cancellation that closes a guest.
    timeout = asyncio.get_running_loop().call_later(seconds, connection.transport.abort)
    try:
        return await connection.recv()
    except ConnectionClosed as closed:
        if closed.rcvd and closed.rcvd.code in _REFUSALS:
            raise RefusedError(_REFUSALS[closed.rcvd.code]) from None
        raise
    finally:
        timeout.cancel()


def joining_error(error: Exception, place: str) -> PhrasedError:
    """The error that tells the player why joining the room at `place` failed."""
    if isinstance(error, RefusedError) and error.refusal is not Refusal.MALFORMED:
        return PhrasedError(error.refusal.cause)
    if isinstance(error, socket.gaierror):
        return PhrasedError(N_("no computer is known as {place}"), place=place)
    if isinstance(error, ssl.SSLError):
        return PhrasedError(N_("no secure connection could be made to {place}"), place=place)
    if isinstance(error, OSError | asyncio.TimeoutError):
        return PhrasedError(
            N_("nobody is hosting at {place}, or a firewall is in the way"), place=place
        )
    return PhrasedError(N_("what answers at {place} is not a boggle-tui room"), place=place)
