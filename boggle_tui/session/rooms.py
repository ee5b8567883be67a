"""The two ways into a live room, as a front end is asked for them."""

from typing import NamedTuple


class HostRoom(NamedTuple):
    """A request to open a room. With `watch`, the host does not play."""

    watch: bool = False
    bind: str | None = None
    port: int | None = None
    public_url: str | None = None


class JoinRoom(NamedTuple):
    """A request to take a seat in the room at that address."""

    address: str
