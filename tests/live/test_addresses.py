import errno
import socket
import sys
from ipaddress import ip_network

import pytest
import zxingcpp

from boggle_tui.engine.errors import InputError
from boggle_tui.live import addresses
from boggle_tui.live.addresses import Binding, Interface, binding, public_page_url, read_invitation
from boggle_tui.live.host import Host
from boggle_tui.live.qr import qr_rows
from tests.live.rooms import ENGLISH, QUICK

AWAY = [
    Interface("lo", "127.0.0.1"),
    Interface("docker0", "172.17.0.1"),
    Interface("virbr0", "192.168.122.1"),
    Interface("eth0", "203.0.113.9"),
    Interface("eth1", "169.254.3.3"),
    Interface("tailscale0", "100.64.0.7"),
]
HOME = [*AWAY, Interface("eth2", "10.0.0.4"), Interface("wlan0", "192.168.1.20")]


@pytest.mark.parametrize(
    ("bind", "interfaces", "served", "shown"),
    [
        (None, HOME, ["127.0.0.1", "192.168.1.20"], "192.168.1.20"),
        (None, HOME[:-1], ["127.0.0.1", "10.0.0.4"], "10.0.0.4"),
        (None, AWAY, ["127.0.0.1"], "127.0.0.1"),
        ("localhost", HOME, ["127.0.0.1"], "127.0.0.1"),
        ("100.64.0.7", HOME, ["127.0.0.1", "100.64.0.7"], "100.64.0.7"),
        ("0.0.0.0", HOME, ["0.0.0.0"], "192.168.1.20"),
    ],
)
def test_the_default_is_loopback_and_one_private_address(bind, interfaces, served, shown):
    assert binding(bind, interfaces) == Binding(served, shown)


@pytest.mark.parametrize(
    ("text", "socket", "direct"),
    [
        (" 192.168.1.20:8044#code ", "ws://192.168.1.20:8044/socket", True),
        ("http://[::1]:8044/#code", "ws://[::1]:8044/socket", True),
        ("https://10.0.0.4/#code", "wss://10.0.0.4/socket", True),
        ("https://example.org/boggle/#code", "wss://example.org/boggle/socket", False),
    ],
)
def test_an_address_leads_to_its_socket(text, socket, direct):
    invitation = read_invitation(text)
    assert invitation.socket == socket
    assert invitation.code == "code"
    assert invitation.direct == direct


@pytest.mark.parametrize("text", ["", "ftp://a/#b", "http://[#b", "http://a..b/#c", "http://a:0#b"])
def test_a_bad_address_is_refused_wherever_it_is_given(text):
    for read in (read_invitation, public_page_url, lambda text: binding(text, HOME)):
        with pytest.raises(InputError):
            read(text)


@pytest.mark.parametrize(
    ("url", "side"),
    [
        ("http://192.168.100.200:65535/#abcd2345", 37),
        ("https://a-long-machine-name.a-long-network-name.example.org/boggle/#abcd2345", 41),
    ],
)
def test_the_qr_code_fits_a_lobby_and_a_real_decoder_reads_it(url, side):
    rows, scale = qr_rows(url), 4
    assert {len(rows), *map(len, rows)} == {side}
    assert not any(dark for row in rows[:4] for dark in row)
    lines = (b"".join((b"\0" if dark else b"\xff") * scale for dark in row) * scale for row in rows)
    image = memoryview(b"".join(lines)).cast("B", (side * scale, side * scale))
    assert zxingcpp.read_barcode(image).text == url


@pytest.mark.parametrize(
    "virtual",
    [
        *("bridge100", "vnic0", "ipsec0", "utun3", "WireGuard Tunnel", "NordLynx Tunnel"),
        *("Wintun Userspace Tunnel", "OpenVPN Data Channel Offload", "TAP-Windows Adapter V9"),
        *("Cisco AnyConnect Virtual Miniport Adapter for Windows x64", "ZeroTier Virtual Port"),
        *("Microsoft Wi-Fi Direct Virtual Adapter #2", "Hyper-V Virtual Ethernet Adapter"),
    ],
)
def test_the_wifi_beats_a_virtual_adapter_on_macos_and_windows(virtual):
    for wifi in ("en0", "Intel(R) Wi-Fi 6 AX201 160MHz"):
        adapters = [Interface(virtual, "192.168.64.1"), Interface(wifi, "10.0.0.4")]
        assert binding(None, adapters).shown == "10.0.0.4"


@pytest.fixture
def adapters(monkeypatch):
    """Made-up adapters on loopback, which stands in for a private network. One is unplugged."""
    if sys.platform == "darwin":
        pytest.skip("macOS has only one loopback address")
    names = {"bridge100": 2, "unplugged": 3, "en0": 4, "en1": 5}
    made_up = [Interface(name, f"127.0.0.{last}") for name, last in names.items()]
    bind = socket.socket.bind

    def bind_if_plugged_in(self, place):
        if place[0] == "127.0.0.3":
            raise OSError(errno.EADDRNOTAVAIL, "not available")
        bind(self, place)

    monkeypatch.setattr(addresses, "interfaces", lambda: made_up)
    monkeypatch.setattr(addresses, "_PRIVATE", [ip_network("127.0.0.0/24")])
    monkeypatch.setattr(socket.socket, "bind", bind_if_plugged_in)


async def started(night):
    host, night.limits = Host(ENGLISH, port=0, limits=QUICK), QUICK
    await host.start()
    night.push_async_callback(host.close)
    return host


def shown(host):
    return read_invitation(host.address).place.partition(":")[0]


async def test_each_connected_address_is_served_in_turn_and_no_guest_is_dropped(night, adapters):
    host, seen, guests = await started(night), [], []
    for _ in range(4):
        assert host.endpoint.has_other_addresses
        seen.append(shown(host))
        guests.append(await night.guest("Ann", host.address))
        await host.next_address()
    assert seen == ["127.0.0.4", "127.0.0.5", "127.0.0.2", "127.0.0.4"]
    assert host.seats == {guest.name: True for guest in guests}


async def test_an_address_that_cannot_be_served_is_reported_and_then_passed_over(night, adapters):
    host = await started(night)
    port = int(read_invitation(host.address).place.partition(":")[2])
    with socket.create_server(("127.0.0.5", port)), pytest.raises(InputError, match="listen on"):
        await host.next_address()
    assert shown(host) == "127.0.0.4"
    await host.next_address()
    assert shown(host) == "127.0.0.2"


@pytest.mark.parametrize("choice", [{"bind": "127.0.0.1"}, {"public_url": "https://example.org/"}])
def test_a_host_that_was_told_its_address_offers_no_other(adapters, choice):
    assert not Host(ENGLISH, **choice).endpoint.has_other_addresses
