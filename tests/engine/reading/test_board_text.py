from functools import partial
from random import Random

import pytest

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.board_text import any_board, parse_board
from boggle_tui.engine.tray import Tray

FACES = ["a", "u", "qu", "#", "i", "th", "an", "uq", "ñ", "ß", "ı", "σ", "й", "か", "कि", "ßa"]


def test_a_printed_tray_reads_back():
    rng = Random(1)
    for _ in range(500):
        rows, columns = rng.randint(1, 4), rng.choice([1, 2, 3, 4, 9])
        kinds = rng.choices(FACES, k=rng.randint(1, 4))
        tray = Tray(tuple(rng.choices(kinds, k=rows * columns)), columns)
        assert parse_board(str(tray), warn=pytest.fail) == tray


def outcome(read, text):
    """The tray with its notes, or the error."""
    notes = []
    try:
        return [read(text, warn=notes.append), *notes]
    except InputError as error:
        return str(error)


def test_the_quick_way_agrees_with_the_careful_way():
    rng, careful = Random(2), partial(any_board, size=None, where=lambda row: "")
    for _ in range(300):
        letters, widths = rng.sample("AQUqu#", rng.randint(1, 4)), rng.choice([[3], [4], [3, 4]])
        lengths = rng.choices(widths, k=rng.randint(1, 5))
        board = rng.choice("/ ").join("".join(rng.choices(letters, k=it)) for it in lengths)
        for text in {board, board.lower(), board.upper()}:
            assert outcome(parse_board, text) == outcome(careful, text), text


@pytest.mark.parametrize(
    ("text", "board"),
    [
        *(
            (text, "ABC/DEF/GHI")
            for text in [
                "abc/def/ghi",
                "Abc/Def/Ghi",
                "aBc/DeF/ghI",
                " ABC / DEF / GHI / ",
                "ABC DEF  GHI",
                "ABC,DEF,GHI",
                "ABC|DEF|GHI",
                "ABC-DEF-GHI",
                "A B  C D E F G H I",
                "A  B  C  D  E  F  G  H  I",
                "|A|B|C|\n|:-:|:--|--:|\n|D|E|F|\n|G|H|I|",
                "ABC\r\nDEF\r\nGHI\r\n",
                "A B C/D E F/G H I",
                "A B C\nDEF\nG,H,I",
                "abcdefghi\n",
                "a b c d e f g h i",
            ]
        ),
        *((text, "ABC/DEF") for text in ["ABC DEF", "ABC-DEF", "A B C/D E F", "A B C  D E F"]),
        *((text, "Th A/B C") for text in ["Th A/B C", "ThA/BC", "(th)a/bc"]),
        ("QUAB/CDE", "QuAB/CDE"),
        ("QUA/CDE", "QuUA/CDE"),
        ("QuU/AB", "QuU/AB"),
        ("A■/█B", "A#/#B"),
        ("A B C, D E F", "ABC/DEF"),
        ("A, B, C D, E, F", "ABC/DEF"),
        ("A B C D  E F G H  I J K L", "ABCD/EFGH/IJKL"),
        ("A/B/C/D/E/F/G/H/I", "A/B/C/D/E/F/G/H/I"),
        ("ABCDEFGHI/JKLMNOPRS", "ABCDEFGHI/JKLMNOPRS"),
        ('[["A", "Qu"], ["Th", "#"]]', "A Qu/Th #"),
        ("ABCDEFGHI/", "ABCDEFGHI/"),
        ("cat", "CAT/"),
        ("C A T", "CAT/"),
        ("C/A/T", "C/A/T"),
        ("AB CD", "AB/CD"),
        ("Ab/Cd", "AB/CD"),
        ("Th Er", "Th Er/"),
        ("QAB/CDE", "QuAB/CDE"),
        ("QuAB/CDE", "QuAB/CDE"),
        ("quab/cde", "QuAB/CDE"),
        ("qua/cde", "QuUA/CDE"),
        ("Qua/Cde", "QuUA/CDE"),
        ("QUUA/CDE", "QuUA/CDE"),
        ("q u/a b", "QuU/AB"),
        ("QUAB/QUC/DEF", "QuAB/QuUC/DEF"),
        ("QUABCDEFG", "QuUA/BCD/EFG"),
        ("QUABCDEFGH", "QuAB/CDE/FGH"),
        ("ThAB/CDE", "Th A B/C D E"),
        ("(th)ab/cde", "Th A B/C D E"),
        ("th a b c d e f g h", "Th A B/C D E/F G H"),
        *((text, "Ij S/R E") for text in ["ĲS/RE", "ĳs/re", "Ĳ S/R E", "(Ĳ)S/RE", "Ĳ-S\nR-E"]),
        ("ǈA/ﬁB", "Lj A/Fi B"),
        ("ＡＢ/ＣＤ", "AB/CD"),
        ("#A_/BCD", "#A#/BCD"),
        ("an\u0303o/ДОМ", "AÑO/ДОМ"),
    ],
)
def test_forms(text, board):
    assert str(parse_board(text, warn=pytest.fail)) == board


@pytest.mark.parametrize(
    ("text", "board", "note"),
    [
        ("QUIT/", "QuIT/", "QU could be one die or two"),
        ("quit/quab", "QuIT/QuAB", "QU could be one die or two"),
        ("QUA/QUB/QUC", "QuUA/QuUB/QuUC", "QU could be one die or two"),
        ("HaHi/VwOs/EeSe/TiPw", "HAHI/VWOS/EESE/TIPW", "one die or two"),
        ("ABCDEFGHIJKLMNO", "ABCDEFGHIJKLMNO/", "15 dice as one row"),
        ("ABCDEFGHI JKLMNOPRS", "ABCDEFGHI/JKLMNOPRS", "2x9; if each row is a board"),
        ("Ann ABC DEF GHI", "ANN/ABC/DEF/GHI", "'Ann' is a name"),
    ],
)
def test_a_second_reading_is_mentioned(text, board, note):
    notes = []
    assert str(parse_board(text, warn=notes.append)) == board
    assert len(notes) == 1
    assert note in notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" / ", "empty"),
        ("ABC/DE/FGH", "row 2 of the board: 'DE' has 2 faces, but the others have 3"),
        ("QUQU/ABC/DEF", "row 1 .* has 2 faces, but the others have 3"),
        ("AB/C", "row 2 .* but the others have"),
        ("QuA/BCD/EFG", "row 1 .* has 2 faces"),
        ("A B C, D E", "row 2 .* but the others have"),
        ("A B C  D E", "row 2 .* but the others have"),
        ("ABC/D3F", "row 2 of the board: '3' is not a letter"),
        ("A B/CDE F", "'CDE' is not a face"),
        ("A,,B/C,,D", "empty cell"),
        ("\x1b[2J", r"\\x1b"),
        pytest.param("/".join(["A" * 201] * 200), "more than the limit", id="200x201"),
    ],
)
def test_faults(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text)


def test_the_largest_board():
    assert parse_board("\n".join(["A " * 200] * 200)).rows == 200
