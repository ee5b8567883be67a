"""An alphabet's case rule, stand-ins and code page, as boards, dice and words are read."""

import pytest

from boggle_tui.engine import Tray, parse_board
from boggle_tui.engine.dice import read_dice
from boggle_tui.engine.reading.board_file import read_board
from boggle_tui.engine.reading.word_file import read_words
from boggle_tui.engine.spelling import A_TO_Z, Alphabet

TURKISH = Alphabet(code_page="Windows-1254").with_faces("çğıöşü")
ROMANIAN = Alphabet("âîășț", (("ş", "ș"), ("ţ", "ț")), code_page="Windows-1250")
RUSSIAN = Alphabet("абвгдежзийклмнопрстуфхцчшщъыьэюя", vowels="аеиоу", code_page="Windows-1251")
UKRAINIAN = RUSSIAN._replace(stand_ins=(("'", ""), ("’", ""), ("ʼ", "")))


@pytest.mark.parametrize(
    ("alphabet", "typed", "played"),
    [
        (TURKISH, "ILIK", "ılık"),
        (TURKISH, "İLİK", "ilik"),
        (TURKISH, "kâğıt", "kağıt"),
        (TURKISH, "MİLLÎ", "milli"),
        (ROMANIAN, "ŢARĂ", "țară"),
        (RUSSIAN, "Ёлкой", "елкой"),
        (UKRAINIAN, "м'ясо м’ясо мʼясо", "мясо мясо мясо"),
        (A_TO_Z, "café's", "cafe's"),
    ],
)
def test_typed_text_is_folded_by_the_alphabet(alphabet, typed, played):
    assert alphabet.fold(typed) == played


def test_only_a_letter_that_the_dice_lack_is_an_accent():
    assert RUSSIAN.has_accent("всё")
    assert not RUSSIAN.has_accent("Мой")


def test_the_vowels_tell_a_latin_alphabet_from_another_script():
    assert TURKISH.is_latin
    assert not RUSSIAN.is_latin


@pytest.mark.parametrize(
    ("alphabet", "text", "faces"),
    [
        (TURKISH, "KIR/ILI/SAZ", "kırılısaz"),
        (TURKISH, "kir/ılı/saz", "kirılısaz"),
        (A_TO_Z, "KİR/ILI/SAZ", "kirılısaz"),
        (A_TO_Z, "KIR/ILI/SAZ", "kirilisaz"),
        (ROMANIAN, "ŢAR/ĂŞI/ȘȚA", "țarășișța"),
    ],
)
def test_a_board_is_read_by_the_alphabet(alphabet, text, faces):
    assert parse_board(text, warn=pytest.fail, alphabet=alphabet) == Tray(tuple(faces), 3)


def test_a_turkish_board_is_written_with_turkish_capitals():
    tray = Tray(tuple("kiır"), 2)
    assert tray.text_in(TURKISH) == "Kİ/IR"
    assert tray.grid_in(TURKISH) == [["K", "İ"], ["I", "R"]]


@pytest.mark.parametrize(
    ("alphabet", "saved", "played"),
    [(TURKISH, "KIŞI", "kışı"), (ROMANIAN, "ŢARĂ", "țară"), (RUSSIAN, "ЮЛОЙ", "юлой")],
)
def test_files_in_the_old_code_page_are_read(tmp_path, alphabet, saved, played):
    path, notes = tmp_path / "old.txt", []
    path.write_bytes(f"{saved}\r\n".encode(alphabet.code_page) * 4)
    assert read_words(path, alphabet, warn=notes.append) == [played] * 4
    assert read_dice(path, alphabet, notes.append) == [list(played)] * 4
    assert read_board(path, warn=notes.append, alphabet=alphabet) == Tray(tuple(played * 4), 4)
    assert alphabet.code_page in notes[0]
