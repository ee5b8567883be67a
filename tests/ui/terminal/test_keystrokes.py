import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_tui.ui.terminal.keystrokes import KeystrokeDecoder

SENT_AND_MEANT = [
    ("añ漢🙂\x1b[A".encode(), "añ漢🙂\x1b[A"),
    (b"\xe9a\x81b", "éab"),
    (b"\x1b[M\x20\x90\x25x\x1b[M\x23\x90\x25", "\x1b[<0;112;5Mx\x1b[<0;112;5m"),
    (b"\x1b[M\x20\x00\x25x", "x"),
    (b"\x1b[13;2u\x1b[32;2u\x1b[127;2u\x1b[27;2;13~", "\r \x7f\r"),
    (b"\x1b[57441;2u\x1b[57443;3u", ""),
    (b"\x1b[99;5u\x1b[1089::99;5u\x1b[9;2u", "\x03\x03\x1b[Z"),
    (b"\x1b[0;;" + b":".join([b"28450"] * 20) + b"u", "漢" * 20),
]


@pytest.mark.parametrize(("sent", "meant"), SENT_AND_MEANT)
def test_it_reads_the_same_however_the_bytes_are_cut(sent, meant):
    for cut in range(len(sent)):
        decoder = KeystrokeDecoder()
        assert decoder.decode(sent[:cut]) + decoder.decode(sent[cut:]) == meant


def test_a_lone_escape_comes_through_once_nothing_follows():
    decoder = KeystrokeDecoder()
    assert decoder.decode(b"\x1b") == ""
    assert decoder.decode(b"") == "\x1b"


@given(st.lists(st.binary(max_size=4) | st.sampled_from([b"\x1b[", b"M", b"9999999", b";", b"u"])))
def test_any_bytes_become_text_that_can_be_stored(pieces):
    text = KeystrokeDecoder().decode(b"".join(pieces))
    assert text.encode().decode() == text
