"""Where a room is served, and the address that its guests are given."""

from collections import deque

from boggle_tui.live import addresses
from boggle_tui.live.server import Server


class Endpoint:
    """Chooses where a room's server listens, and which of its addresses to give out."""

    def __init__(
        self, server: Server, bind: str | None, port: int | None, public_url: str | None
    ) -> None:
        self.port = port
        """The port that is asked for or, once the endpoint is open, the one in use."""
        self._server = server
        self._public_url = public_url
        interfaces = addresses.interfaces_for(bind)
        self._binding = addresses.binding(bind, interfaces)
        self._private_addresses = deque(one.address for one in interfaces)

    @property
    def shown(self) -> str:
        """The IP address that guests are given, unless there is a public URL."""
        return self._binding.shown

    @property
    def address(self) -> str:
        """The URL that guests are given, with the room's code."""
        page = self._public_url or addresses.page_url(self.shown, self.port or 0)
        return f"{page}#{self._server.code}"

    @property
    def loopback_address(self) -> str:
        return f"{addresses.page_url(addresses.LOOPBACK, self.port or 0)}#{self._server.code}"

    @property
    def reachable_by_others(self) -> bool:
        return bool(self._public_url) or not addresses.is_loopback(self.shown)

    @property
    def has_other_addresses(self) -> bool:
        """Whether `next_address` has another private address of this computer to offer."""
        return bool(set(self._private_addresses) - {self.shown}) and not self._public_url

    async def open(self, shown_before: str) -> int:
        """Listen, and return the port. Raises `InputError` if the address or port can't be used.

        An address that was `shown_before` is shown again, if this computer still has it.
        """
        self.port = await self._server.open(self._binding.addresses, self.port)
        if shown_before in self._private_addresses:
            await self._show(shown_before)
        return self.port

    async def next_address(self) -> None:
        """Serve and show this computer's next private address. Earlier ones are still served.

        Raises `InputError` if it can't be served, and the next call then tries the one after it.
        """
        if not self.has_other_addresses:
            return
        while (address := self._private_addresses[0]) == self.shown:
            self._private_addresses.rotate(-1)
        self._private_addresses.rotate(-1)
        await self._show(address)

    async def _show(self, address: str) -> None:
        await self._server.add_address(address, self.port or 0)
        self._binding = self._binding._replace(shown=address)
