"""Piped guesses and a user's own files, in the encodings that people save them in."""

import io

import pytest

from boggle_tui.cli.main import main
from boggle_tui.language import catalogue


@pytest.fixture
def piped(capsys, monkeypatch):
    def run(data, *arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def russian_code_page(monkeypatch, tmp_path):
    """Gives Swedish the code page of Russian, as every shipped language has the same one."""
    shipped, swedish = catalogue.language, catalogue.language("sv")
    changed = swedish._replace(alphabet=swedish.alphabet._replace(code_page="Windows-1251"))
    for name in ("language.catalogue", "cli.commands.solve.board_solver"):
        monkeypatch.setattr(
            f"boggle_tui.{name}.language", lambda code: changed if code == "sv" else shipped(code)
        )
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words").write_text("кот\n", "utf-8")
    (tmp_path / "dice").write_text("".join(f"{it * 6}\n" for it in "КОТА"), "cp1251")
    (tmp_path / "board").write_text("КО/ТА\n", "cp1251")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_piped_guesses_read_the_same_however_they_were_saved(piped, tmp_path, encoding, line_end):
    (tmp_path / "words").write_text("año\n", "utf-8")
    typed = line_end.join(["año", "some other words zz", "n", ""]).encode(encoding)
    out = piped(typed, "--board=AÑ/OX", "--words", tmp_path / "words")
    assert "correctly: 1\n\naño\n" in out
    assert "incorrect: 3\n" in out


@pytest.mark.parametrize("typed", [b"", b"\n", b"zz", b"\x1b[2J tip\n", b"\x00\xff\x81 tip\n"])
def test_any_piped_bytes_end_in_a_result(piped, typed):
    assert "Play again?" in piped(typed, "--board=TI/PX")


@pytest.mark.usefixtures("russian_code_page")
@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("solve --file board", "кот\n"),
        ("solve --boards board", "КО/ТА\t1\t1\n"),
        ("shake --dice dice", "К"),
    ],
)
def test_own_files_are_read_in_the_languages_code_page(boggle, command, expected):
    _, out, err = boggle(*command.split(), "--lang=sv", "--words=words")
    assert expected in out
    assert "read in Windows-1251" in err


@pytest.mark.usefixtures("russian_code_page")
def test_solve_reads_own_dice_in_the_languages_code_page(boggle):
    err = boggle("solve", "КО/ТА", "--dice=dice", "--lang=sv", "--words=words").err
    assert "read in Windows-1251" in err


@pytest.mark.usefixtures("russian_code_page")
def test_piped_guesses_are_read_in_the_languages_code_page(piped):
    out = piped("кот zz\n".encode("cp1251"), "--board=КО/ТА", "--lang=sv", "--words=words")
    assert "correctly: 1\n\nкот\n" in out


def test_a_ukrainian_list_keeps_its_words_with_an_apostrophe(boggle, tmp_path):
    (words := tmp_path / "words.txt").write_bytes("м'яч\r\nп’ять\r\nчай\r\n".encode("cp1251"))
    outcome = boggle("solve", "--lang=uk", "--words", words, "МЯЧ/ПТЬ")
    assert outcome.out.split() == ["мяч", "пять"]
