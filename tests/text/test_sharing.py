import pytest

from boggle_tui.engine import InputError, parse_board
from boggle_tui.play.codes import Code, encode
from boggle_tui.play.modes import Rules
from boggle_tui.text.sharing import read_code
from tests.play.test_codes import with_checksum


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("u", "mistyped: no code holds 'U'"),
        ("1441M-B3707", "mistyped or cut short"),
        (with_checksum([3, 4, 4]), "version 3: it needs a newer boggle-tui"),
        (encode(Code(parse_board("AB/CD"), Rules(), language="fi")), "language 'fi'.*newer"),
        (with_checksum([1, 4, 4]), "doesn't hold a board"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_code(text)
