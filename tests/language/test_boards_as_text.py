"""In every language, a board comes back whole from the text and the code that stand for it."""

import json

import pytest

from boggle_tui.engine import Tray
from boggle_tui.engine.tray import label
from boggle_tui.language.catalogue import codes, language, written_board
from boggle_tui.play.codes import Code, decode, encode
from boggle_tui.play.modes import standard_rules

pytestmark = pytest.mark.parametrize("code", codes())


def every_face(code):
    """A tray of two rows, each with every face of the language's largest set of dice."""
    faces = tuple(sorted({face for die in language(code).dice("6x6") for face in die}))
    return Tray(faces * 2, len(faces))


def test_a_board_code_carries_the_faces_and_the_language(code):
    sent = Code(every_face(code), standard_rules("relaxed", 16), language=code, sender="Zoë")
    assert decode(encode(sent)) == sent


def test_solve_reads_and_prints_the_faces_by_the_language(code, boggle, tmp_path):
    tray, alphabet = every_face(code), language(code).alphabet
    words = tmp_path / "words.txt"
    words.write_text(tray.faces[1] + tray.faces[2] + tray.faces[2], "utf-8")
    board = written_board(tray, code)
    _, out, _ = boggle("solve", "--lang", code, "--words", str(words), "--json", board)
    solved = json.loads(out)
    assert solved["board"][0] == [label(face, alphabet) for face in tray.faces[: tray.columns]]
    assert solved["count"] == 1
