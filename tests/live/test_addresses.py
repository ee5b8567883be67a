import pytest
import zxingcpp

from boggle_tui.engine.errors import InputError
from boggle_tui.live.addresses import Interface, binding, public_page_url, read_invitation
from boggle_tui.live.qr import qr_rows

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
    ("bind", "interfaces", "addresses", "shown"),
    [
        (None, HOME, ["127.0.0.1", "192.168.1.20"], "192.168.1.20"),
        (None, HOME[:-1], ["127.0.0.1", "10.0.0.4"], "10.0.0.4"),
        (None, AWAY, ["127.0.0.1"], "127.0.0.1"),
        ("localhost", HOME, ["127.0.0.1"], "127.0.0.1"),
        ("100.64.0.7", HOME, ["127.0.0.1", "100.64.0.7"], "100.64.0.7"),
        ("0.0.0.0", HOME, ["0.0.0.0"], "192.168.1.20"),
    ],
)
def test_the_default_is_loopback_and_one_private_address(bind, interfaces, addresses, shown):
    assert binding(bind, interfaces) == (addresses, shown)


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
