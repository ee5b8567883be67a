import pytest

from tests.helpers import BOARD


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("BATTER", "batter: found"),
        ("battery", "battery: lacks Y, not found"),
        ("EE", "ee: found"),
        ("EEE", "eee: lacks E, not found"),
        ("q", "q: found"),
        ("qua", "qua: found"),
        ("u", "u: lacks U, not found"),
        ("quit", "quit: lacks I, not found"),
    ],
)
def test_strings_are_found_by_letters_alone(boggle, typed, answer):
    assert (
        answer in boggle("letters", "--board", "BXXA/TXXT/EXXE/RXXQ", typed=typed).out.splitlines()
    )


def test_it_waits_for_enter_and_prints_only_the_final_board_into_a_pipe(boggle):
    status, out, err = boggle("letters")
    assert status == 0
    assert out == "Press Enter to shake the board. \n"
    assert err == ""
    lines = boggle("letters", "--seed=1", typed="\n").out.splitlines()
    assert "/".join(lines[1:5]).replace(" ", "") == boggle("shake", "--seed=1").out.strip()
    assert lines[5].startswith("Enter any letters")


def test_zz_goes_back_to_the_shake_and_no_word_quits(boggle):
    status, out, _ = boggle("--board", BOARD, "letters", typed="quit exit zZ dropped\n\nn\nzz\n\n")
    assert status == 0
    assert out.count("Enter any letters") == 3
    assert out.count("found\n") == 3
