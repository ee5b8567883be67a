"""The two ways into a live room, as a front end is asked for them."""

from typing import NamedTuple


class HostRoom(NamedTuple):
    watch: bool = False
    bind: str | None = None
    port: int | None = None
    public_url: str | None = None


class JoinRoom(NamedTuple):
    address: str
