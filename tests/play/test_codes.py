from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_tui.engine import Tray, parse_board
from boggle_tui.play import codes
from boggle_tui.play.codes import Code, CodeError, CodeFault, decode, encode
from boggle_tui.play.modes import Rules

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
BOARD = Code(parse_board("HAHI/VWOS/EESE/TIPW"), Rules("classic", 180, 3))
CHALLENGE = Code(parse_board("Ñ Qu Th/# A O"), Rules("rush", 30, 4), ("año", "quota"))

# Players hold codes like these, so they must read the same in every release.
RELEASED = {
    "1441M-B3707-8NPEJ-44J4K-8FPD8-VE": BOARD,
    "1232Y-14XHF-VWK7Z-T0E20-XHFEZ-GMEK0-Z1WPZ": CHALLENGE,
}


@pytest.mark.parametrize(("text", "code"), RELEASED.items())
def test_released_codes(text, code):
    assert decode(text) == code
    assert encode(code) == text


@st.composite
def any_code(draw):
    rows, columns = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    face = st.sampled_from([*"abcdefghijklmnoprstuvwxyz#ñжß", "qu", "th", "ll"])
    faces = draw(st.lists(face, min_size=rows * columns, max_size=rows * columns))
    mode = draw(st.sampled_from(["relaxed", "classic", "rush"]))
    seconds = None if mode == "relaxed" else draw(st.integers(1, 86400))
    words = draw(st.none() | st.sets(st.text("abquñ", min_size=1)).map(sorted).map(tuple))
    return Code(Tray(tuple(faces), columns), Rules(mode, seconds, draw(st.integers(1, 100))), words)


@given(any_code())
def test_a_code_holds_the_faces_the_rules_and_the_words(code):
    assert decode(encode(code)) == code


@pytest.mark.parametrize(
    "mangle",
    [
        str.lower,
        lambda text: text.replace("-", ""),
        lambda text: " ".join(text),
        lambda text: f"> {text[:13]}\r\n> {text[13:]}.",
        lambda text: text.replace("-", "\u2013\u200b"),
        lambda text: text.replace("1", "l").replace("0", "O"),
        "Code: `{}`".format,
        "Try this: {} :)".format,
        "boggle-tui --code {}".format,
        "Code: 1441M-7 Challenge: {}".format,
    ],
)
def test_a_code_survives_a_chat_window(mangle):
    assert decode(mangle(encode(CHALLENGE))) == CHALLENGE


def fault_in(text):
    with pytest.raises(CodeError) as raised:
        decode(text)
    return raised.value.fault


def test_every_wrong_swapped_or_missing_digit_is_caught():
    text = encode(BOARD).replace("-", "")
    places = range(len(text))
    wrong = {text[:at] + digit + text[at + 1 :] for at in places for digit in DIGITS}
    swapped = {text[:at] + text[at : at + 2][::-1] + text[at + 2 :] for at in places}
    missing = {text[:at] + text[at + 1 :] for at in places} | {text[:at] for at in places}
    for typo in (wrong | swapped | missing | {"u", "é", "0000000"}) - {text}:
        assert fault_in(typo) in (CodeFault.BAD_CHECKSUM, CodeFault.BAD_CHARACTER)


def with_checksum(digits):
    return "".join(DIGITS[digit] for digit in digits + codes._checksum(digits))


def test_a_code_of_a_later_version_says_so():
    assert fault_in(with_checksum([3, 4, 4])) is CodeFault.NEWER_VERSION


@given(st.lists(st.integers(0, 3), max_size=5), st.lists(st.integers(0, 31), max_size=30))
def test_nonsense_with_a_right_checksum_is_refused_or_playable(header, rest):
    with suppress(CodeError):
        tray = decode(with_checksum([1, *header, *rest])).tray
        assert len(tray.faces) == tray.rows * tray.columns > 0
        assert str(tray).isprintable()


@given(
    st.sampled_from(["en", "en-GB", "sv"]),
    st.text("Zé 漢[/", max_size=8).map(lambda name: " ".join(name.split())),
    st.none() | st.dates(),
    st.none() | st.just(("año", "tip")),
)
def test_version_2_comes_back_whole(language, sender, day, words):
    code = Code(parse_board("AÑ/OQ"), Rules("rush", 30), words, language, sender, day)
    needs_2 = language != "en" or sender or day
    assert decode(encode(code)) == (code if needs_2 else code._replace(language=None))


def test_a_code_of_version_2_never_changes():
    code = Code(parse_board("AÑ/OS"), Rules(), ("año",), "es", "Red", date(2027, 1, 1))
    assert encode(code) == "24JZX-J543Z-YRTMB-22003-0XHFE-J10XH-FEZDX-R8"
    assert decode("24JZX-J543Z-YRTMB-22003-0XHFE-J10XH-FEZDX-R8") == code
