"""The host's network side: it listens, serves the page and checks the room's code."""

import asyncio
import errno
import os
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import cast

from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from boggle_tui.engine.errors import InputError
from boggle_tui.live.addresses import USUAL_PORT, new_code
from boggle_tui.live.limits import Limits, RateLimit
from boggle_tui.live.link import LOGGER, GuestLink, link_class
from boggle_tui.live.protocol import Hello, Refusal, RefusedError, from_guest
from boggle_tui.live.seats import Seat
from boggle_tui.live.site import Site
from boggle_tui.text.errors import PhrasedError
from boggle_tui.text.translation import N_

_LAST_PORT = 65535
_BUSY = N_("can't listen on {address}, port {port}: address already in use")
_FORBIDDEN = N_(
    "can't listen on {address}, port {port}: "
    "the system reserves that port, or does not let this user have it"
)
_NOT_OURS = N_("can't listen on {address}, port {port}: this computer does not have that address")
_OTHER = N_("can't listen on {address}, port {port}: {cause}")
# Windows has numbers of its own for these, which `os.strerror` does not know.
_CAUSES = {
    **dict.fromkeys([errno.EADDRINUSE, 10048], _BUSY),
    **dict.fromkeys([errno.EACCES, 10013], _FORBIDDEN),
    **dict.fromkeys([errno.EADDRNOTAVAIL, 10049], _NOT_OURS),
}


class Server:
    """Accepts connections, and hands on those whose hello has the room's code."""

    def __init__(
        self,
        site: Site,
        limits: Limits,
        seat_of: Callable[[str], Seat | None],
        serve_guest: Callable[[GuestLink, Hello], Awaitable[None]],
    ) -> None:
        """`seat_of` finds the seat of a token. `serve_guest` runs for as long as a guest stays."""
        self.code = new_code()
        self._site = site
        self._limits = limits
        self._seat_of = seat_of
        self._serve_guest = serve_guest
        self._listeners: list[Listener] = []
        self._waiting: dict[GuestLink, None] = {}
        self._one_at_a_time = asyncio.Lock()
        self._wrong_codes = RateLimit(limits.wrong_codes_a_second, limits.burst, time.monotonic)

    async def open(self, addresses: list[str], port: int | None) -> int:
        """Listen on those addresses, and return the port. Raises `InputError` if it can't.

        With no port given, it takes the usual one, or else any that is free.
        """
        wanted = USUAL_PORT if port is None else port
        if not 0 <= wanted <= _LAST_PORT:
            raise InputError(f"a port is from 0 to {_LAST_PORT}, not {wanted}")
        try:
            for address in addresses:
                self._listeners.append(await self._listen(address, wanted))
                # Port 0 takes any that is free, and the other addresses must have the same.
                wanted = next(iter(self._listeners[-1].sockets)).getsockname()[1]
        except OSError as error:
            await self.close()
            if port is None and _CAUSES.get(_error_number(error)) in (_BUSY, _FORBIDDEN):
                return await self.open(addresses, 0)
            raise _failure(address, wanted, error) from None
        return wanted

    async def add_address(self, address: str, port: int) -> None:
        """Listen on that address too, unless it is served. Raises `InputError` if it can't."""
        served = {one.getsockname()[0] for listener in self._listeners for one in listener.sockets}
        if any(it == address or ip_address(it).is_unspecified for it in served):
            return
        try:
            self._listeners.append(await self._listen(address, port))
        except OSError as error:
            raise _failure(address, port, error) from None

    async def close(self) -> None:
        listeners, self._listeners = self._listeners, []
        for listener in listeners:
            listener.close()
        for link in list(self._waiting):
            link.drop()
        for listener in listeners:
            await listener.wait_closed()

    async def _listen(self, address: str, port: int) -> Listener:
        limits = self._limits
        return await serve(
            self._receive,
            address,
            port,
            process_request=self._site.respond,
            create_connection=link_class(limits, self._waiting),
            compression=None,
            server_header=None,
            max_size=limits.message,
            open_timeout=limits.hello,
            close_timeout=limits.closing,
            backlog=limits.seats,
            logger=LOGGER,
        )

    async def _receive(self, connection: ServerConnection) -> None:
        link = cast(GuestLink, connection)
        try:
            with suppress(ConnectionClosed, asyncio.TimeoutError):
                hello = from_guest(await asyncio.wait_for(link.recv(), self._limits.hello))
                if not isinstance(hello, Hello):
                    raise RefusedError(Refusal.MALFORMED)
                await self._check_code(link, hello)
                # While it waited, the link may have been dropped.
                if link in self._waiting:
                    await self._serve_guest(link, hello)
        except RefusedError as error:
            await link.refuse(error.refusal)

    async def _check_code(self, link: GuestLink, hello: Hello) -> None:
        """Raise `RefusedError` unless the hello has the room's code.

        After many wrong codes every newcomer waits, or a prompt answer would reveal the right one.
        """
        given = hello.code.lower().encode(errors="replace")
        right = secrets.compare_digest(given, self.code.encode())
        if right and (seat := self._seat_of(hello.token)):
            # Each return costs the host a whole state, so it is paced as a guess is.
            seat.rate_limit.spend()
            await asyncio.sleep(seat.rate_limit.wait)
            return
        async with self._one_at_a_time:
            if link in self._waiting:
                await asyncio.sleep(self._wrong_codes.wait)
                if not right:
                    self._wrong_codes.spend()
        if not right:
            raise RefusedError(Refusal.WRONG_CODE)


def _error_number(error: OSError) -> int:
    # From Python 3.12, asyncio gives no number when the address is not this computer's.
    return error.errno or errno.EADDRNOTAVAIL


def _failure(address: str, port: int, error: OSError) -> InputError:
    """The error that tells the player why listening failed."""
    phrase, cause = (
        _CAUSES.get(_error_number(error), _OTHER),
        os.strerror(_error_number(error)).lower(),
    )
    return PhrasedError(phrase, address=address, port=port, cause=cause)
