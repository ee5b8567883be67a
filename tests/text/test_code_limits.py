import pytest

from boggle_tui.engine import InputError, Tray
from boggle_tui.play.codes import Code, encode
from boggle_tui.play.modes import Rules
from boggle_tui.text.sharing import read_code


def code_of(*faces, columns):
    return encode(Code(Tray(faces, columns), Rules()))


def test_a_code_may_hold_the_largest_board_that_can_be_typed_and_no_larger():
    assert read_code(code_of(*"a" * 200**2, columns=200)).tray.rows == 200
    with pytest.raises(InputError, match="board has more than the limit of 40,000 dice"):
        read_code(code_of(*"a" * 201**2, columns=201))


def test_a_face_that_no_board_can_have_is_refused():
    with pytest.raises(InputError, match="doesn't hold a board"):
        read_code(code_of("a", "b1", columns=2))


def test_an_overlong_code_names_the_limit():
    with pytest.raises(InputError, match="limit of 200,000 characters"):
        read_code("1" * 200_001)
