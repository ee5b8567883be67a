"""Where a host listens, and the address that its guests are given."""

import secrets
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

import ifaddr

from boggle_tui.engine.errors import InputError
from boggle_tui.text.errors import PhrasedError
from boggle_tui.text.translation import N_

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8044
SOCKET_PATH = "socket"

# Without 0, 1, i, l and o, which are misread.
_CODE_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_CODE_LENGTH = 8
_EVERY_ADDRESS = "0.0.0.0"
# The likeliest to be a home's or a school's comes first.
_PRIVATE = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Containers, virtual machines and tunnels, which no phone in the room can reach. Linux and macOS
# give an adapter a short name, and Windows gives it a description.
_VIRTUAL_PREFIXES = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "cni", "podman", "bridge", "vnic", "feth"),
    *("vmnet", "vmenet", "vboxnet", "hyper-v", "tun", "utun", "tap", "wg", "ppp", "ipsec", "zt"),
)
_VIRTUAL_WORDS = (
    *("virtual", "vmware", "vpn", "tunnel", "wireguard", "nordlynx", "wintun", "cisco"),
    *("zerotier", "tailscale", "wi-fi direct", "bluetooth"),
)
_EXAMPLE = f"192.168.1.20:{USUAL_PORT}/#abcd2345"


class Interface(NamedTuple):
    """One IPv4 address of a network adapter."""

    name: str
    address: str

    @property
    def is_virtual(self) -> bool:
        """Whether its name is that of a container's, a virtual machine's or a tunnel's."""
        name = self.name.lower()
        return name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS)


class Binding(NamedTuple):
    """The IP addresses that a host listens on, and the one that it shows to guests."""

    addresses: list[str]
    shown: str


class Invitation(NamedTuple):
    """A room's address, split into the socket's URL and the room's code."""

    socket: str
    code: str
    place: str
    """The host and the port, as an error message names them."""
    direct: bool
    """Whether to connect without a web proxy, which could not reach the host."""


def new_code() -> str:
    """A random code for a new room, which guests must give to join it."""
    return "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(_CODE_LENGTH))


def interfaces() -> list[Interface]:
    """Every IPv4 address of this computer."""
    return [
        Interface(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def private_interfaces(among: Iterable[Interface]) -> list[Interface]:
    """Those with a private address, the likeliest to reach a phone first and virtual ones last."""
    listed = list(among)
    private = [one for block in _PRIVATE for one in listed if IPv4Address(one.address) in block]
    return sorted(private, key=lambda one: one.is_virtual)


def interfaces_for(bind: str | None) -> list[Interface]:
    """The connected private interfaces to choose among, or none if `bind` has made the choice."""
    if bind not in (None, _EVERY_ADDRESS):
        return []
    return [one for one in private_interfaces(interfaces()) if _is_connected(one)]


def private_address(among: Iterable[Interface]) -> str | None:
    """The address that phones nearby are likeliest to reach, or None with no real private one."""
    return next((one.address for one in private_interfaces(among) if not one.is_virtual), None)


def binding(bind: str | None, among: Iterable[Interface]) -> Binding:
    """Where to listen for that `--bind` value. Loopback is always included, for the host's seat."""
    if bind is None:
        bind = private_address(among) or LOOPBACK
    try:
        address = ip_address(LOOPBACK if bind == "localhost" else bind)
    except ValueError:
        raise InputError(f"can't listen on {bind}: give an IP address of this computer") from None
    if str(address) == _EVERY_ADDRESS:
        return Binding([_EVERY_ADDRESS], private_address(among) or LOOPBACK)
    shown = LOOPBACK if address.is_unspecified else str(address)
    return Binding(list(dict.fromkeys([LOOPBACK, str(address)])), shown)


def page_url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def public_page_url(text: str) -> str:
    """The `--public-url` value, checked and ending in a slash. Raises `InputError` if it is bad."""
    parts = _web_address(text)
    if parts is None:
        raise InputError(f"the public URL {text} is not like https://example.org/boggle/")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"


def origin_of(url: str) -> str:
    """The URL's origin as a browser sends it: the scheme, the host and any unusual port."""
    parts = urlsplit(url.lower())
    usual = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual)}"


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback


def read_invitation(text: str) -> Invitation:
    """Parse a room's address as a player types it. Raises `InputError` if it is bad."""
    text = text.strip()
    if not text:
        raise PhrasedError(
            N_("that is not a room's address, which is like {example}"), example=_EXAMPLE
        )
    parts = _web_address(text if "://" in text else f"http://{text}")
    if parts is None:
        raise PhrasedError(
            N_("{text} is not a room's address, which is like {example}"),
            text=text,
            example=_EXAMPLE,
        )
    if not parts.fragment:
        raise PhrasedError(
            N_("the address lacks the room's code, which follows a #: {example}"), example=_EXAMPLE
        )
    secure = parts.scheme == "https"
    url = f"{'wss' if secure else 'ws'}://{parts.netloc}{parts.path.rstrip('/')}/{SOCKET_PATH}"
    direct = not secure or _is_local(parts.hostname or "")
    return Invitation(url, parts.fragment[: 2 * _CODE_LENGTH], parts.netloc, direct)


def _is_connected(interface: Interface) -> bool:
    # Windows still lists a disconnected adapter's address, but lets nothing bind to it.
    try:
        with socket.socket() as probe:
            probe.bind((interface.address, 0))
    except OSError:
        return False
    return True


def _web_address(text: str) -> SplitResult | None:
    """The parts of an http or https URL, or None if the text is not a plain one."""
    try:
        parts = urlsplit(text)
        # Reading a bad port raises, and so does encoding a bad host name.
        sound = parts.port != 0 and (parts.hostname or "").encode("idna")
    except ValueError:
        return None
    plain = text.isprintable() and " " not in text and "@" not in parts.netloc
    return parts if sound and plain and parts.scheme in ("http", "https") else None


def _is_local(host: str) -> bool:
    """Whether the address or name belongs to this computer or to a local network."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(".local")
