import io
import json
import sys

import pytest

from boggle_tui.engine import Lexicon, solve
from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.board_file import board_lines, read_board
from boggle_tui.engine.reading.board_text import parse_board
from boggle_tui.engine.spelling import Alphabet
from tests.engine.reading import FAULTS

BOARD = "ABCD/EQuGH/IJKL"
GRID = "A B C D\nE Qu G H\nI J K L\n"
RUNS = "ABCD\nEQGH\nIJKL"
FACES = [row.split() for row in GRID.splitlines()]


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "board.txt").write_text(text, encoding="utf-8")
        return str(tmp_path / "board.txt")

    return save


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        BOARD,
        f"{BOARD}\n#end",
        GRID.replace(" ", "-"),
        RUNS.title(),
        f"board = {FACES}",
        f"# mine\nconst grid = {json.dumps(FACES)};",
        f"board: list[str] = {RUNS.split()}",
        f"board = np.array({FACES})",
        f"board = {tuple(map(tuple, FACES))}",
        f"char[][] board = {FACES};".replace("['", "{'").replace("']", "'}"),
        f'board = "{BOARD}"',
        json.dumps(FACES, indent=2),
        json.dumps({"count": 3, "board": FACES}),
        GRID.replace("\n", "\n\n"),
        "| A | B | C | D |\n|:-:|:-:|:-:|:-:|\n| E | Qu | G | H |\n| I | J | K | L |",
        f"3 4\n{GRID}",
        f"3x4\n\n{RUNS}",
        "3 4\nabcdeqghijkl",
        "3 4\nABCD EQGH IJKL\n#end",
        "3,4,,\n" + GRID.replace(" ", ",") + ",,,\n",
        f"# my board\n#\n#note\n{GRID}# the end",
        f"# a b c\n3 4 # rows, columns\n{RUNS} # last row",
        "+---+\n| A | B | C | D |\n+---+\n| E | Qu| G | H |\n| I | J | K | L |",
    ],
)
def test_grids(saved, text):
    assert str(read_board(saved(text), warn=pytest.fail)) == BOARD


@pytest.mark.parametrize("body", [GRID, RUNS, RUNS.lower(), BOARD, f"3 4\n{GRID}"])
@pytest.mark.parametrize(
    "top",
    [
        "12",
        "Monday",
        "BOGGLE",
        "my board",
        "Sunday 3 May",
        "col1,col2,col3,col4",
        "sep=,",
        "// mine",
        "Values,,,",
    ],
)
def test_a_title_is_skipped_with_a_note(saved, notes, top, body):
    assert str(read_board(saved(f"{top}\n{body}"), warn=notes.append)) == BOARD
    assert len(notes) == 1
    assert "line 1: skipped 1 line" in notes[0]


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("#BC\nDEF\n###", "#BC/DEF/###"),
        ("#QuU\nDEF", "#QuU/DEF"),
        ("#qu\ndef", "#QuU/DEF"),
        ("#ThA\nDEF", "# Th A/D E F"),
        ("# B C\nD # F # a comment", "#BC/D#F"),
        ("# A\n# B", "#A/#B"),
        ("2 2\n#A\n#B", "#A/#B"),
        ("A\n#\nB", "A/#/B"),
        ("# one\n#BC/DEF", "#BC/DEF"),
        ("1 9\nA B C D E F G H I", "ABCDEFGHI/"),
        ("2 3\nQUA\nQUB", "QuUA/QuUB"),
        ("2 2\nQUA\nQUB", "QuA/QuB"),
        ("2 1\nTh\nA", "(Th)/(A)"),
        ("9 1\n" + "\n".join("ABCDEFGHI"), "A/B/C/D/E/F/G/H/I"),
        ("3 3\n" + "\n".join("ABCDEFGHI"), "ABC/DEF/GHI"),
        ("4 2\nAB\nCD\n\nEF\nGH", "AB/CD/EF/GH"),
        ("AB\n\nCD\n\nEF\n\nGH", "AB/CD/EF/GH"),
        ("HAHI\nVWOS\n\nEESE\nTIPW", "HAHI/VWOS/EESE/TIPW"),
        ("A B C\nD E F\nG H I\nJ K L", "ABC/DEF/GHI/JKL"),
        ("4 3\nA B C\nH A H\nV W O\nE E S", "ABC/HAH/VWO/EES"),
        ("DICE\nWORD", "DICE/WORD"),
        ("Hahi\nvwos\neese\ntipw", "HAHI/VWOS/EESE/TIPW"),
    ],
)
def test_blanks_and_stated_sizes(saved, text, board):
    assert str(read_board(saved(text), warn=pytest.fail)) == board


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ": the board is empty"),
        ("[]", ": the board is empty"),
        pytest.param("[" * 900 + "]" * 900, ": lists within lists", id="deep"),
        (f"4 4\n{GRID}", ", line 1: the size is given as 4x4, but the board is 3x4"),
        ("# note\nABC\n\nDE\nFGH", ", line 4: .*'DE' has 2 faces, but the others have 3"),
        ("ABC\nDEFG\nHIJK", ", line 1: .*has 3 faces, but the others have 4"),
        ("#BC\nDEFG\nHIJK", ", line 1: .*has 3 faces, but the others have 4"),
        ("D E F G\n# B C\nH I J K", ", line 2: .*has 3 faces, but the others have 4"),
        ("ABCD EFGH\nIJKL MNOP", ", line 1: .*'ABCD' is not a face"),
        ("A 3 C\nD E F", ", line 1: .*'3' is not a letter"),
        (f"{BOARD}\n{BOARD}", ", line 2: a second board"),
        ("ABC\nDEF\nGHI\n\nJKL\nMNO\nPRS", ", line 5: a second board"),
        ("AB\n\nCD\n\n\nEF\n\nGH", ", line 6: a second board"),
    ],
)
def test_faults(saved, text, message):
    with pytest.raises(InputError, match=f"board.txt{message}"):
        read_board(saved(text))


def test_published_grids(shared):
    for path in (shared / "sets").glob("board*.txt"):
        rows, columns, *faces = path.read_text().lower().split()
        tray = read_board(path, warn=pytest.fail)
        assert tray.rows == int(rows)
        assert tray.columns == int(columns)
        assert list(tray.faces) == faces


@pytest.mark.parametrize(
    "line",
    [
        BOARD,
        f"  {BOARD}  # good one",
        f'"{BOARD}"',
        f"{BOARD}\t12\t15",
        f'7,"{BOARD}",12,',
        f"{BOARD}\tn/a\tnot tried",
        "A,B,C,D/E,Qu,G,H/I,J,K,L",
        "ABCD EQGH IJKL\t12\t15",
    ],
)
def test_lines(saved, line):
    path = saved(f"# boards\n#comments\n#{BOARD}\n# {BOARD}\n\n,,\n{line}\n")
    [(number, text)] = board_lines(path, warn=pytest.fail)
    assert number == 7
    assert str(parse_board(text)) == BOARD


@pytest.mark.parametrize(
    "line", ["#BC/DEF", "# Th/A B", "#/A", "#bcdefghijklmnop", "A # B/Th C D", "abc #ef ghi"]
)
def test_a_blank_is_no_comment(saved, line):
    assert list(board_lines(saved(f"{line}\t1\t2"), warn=pytest.fail)) == [(1, line)]


@pytest.mark.parametrize(
    ("top", "row"),
    [
        *(
            (top, BOARD)
            for top in ["200", "boards", "Friday", "Club night 3/5", "WEEK 3", "Sunday report"]
        ),
        ("board\twords\tscore", f"{BOARD}\t1\t2"),
        ("Club night\nowner,board", f"Ann,{BOARD}"),
    ],
)
def test_headings_above_lines(saved, notes, top, row):
    assert [text for _, text in board_lines(saved(f"{top}\n{row}"), warn=notes.append)] == [BOARD]
    assert len(notes) == 1


@pytest.mark.parametrize("bad", ["ABC/DE", "Abc/De", "ABCD EFGH IJK", "AB3D", "???", "#BC/D"])
def test_a_bad_first_line_reaches_the_caller(saved, bad):
    assert list(board_lines(saved(f"{bad}\n{BOARD}"), warn=pytest.fail)) == [(1, bad), (2, BOARD)]


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{BOARD}\r\n\r\nMy boards"))
    assert list(board_lines("-")) == [(1, BOARD), (3, "My boards")]


@pytest.mark.parametrize(
    ("text", "shape", "note"),
    [
        ("\n".join("HAHIVWOSEESETIPW"), (4, 4), "for one column"),
        ("\n".join(["Qu", *"AHIVWOSEESETIPW"]), (4, 4), "for one column"),
        ("HAHIVWOSEESETIPW\nABCDEFGHIJKLMNOP", (2, 16), "--boards"),
        ("a,b,c\nd,a,h\nv,w,o\ne,e,s", (3, 3), "skipped 1 line as a heading"),
        (",A,B,C\n1,H,A,H\n2,V,W,O", (2, 3), "skipped 1 line as a heading"),
        ("  1 2 3\nA H A H\nB V W O\nC E E S", (3, 3), "skipped 1 line as a heading"),
        ("|1|2|3|\n|-|-|-|\n|H|A|H|\n|V|W|O|", (2, 3), "skipped 1 line as a heading"),
        ("A B C\nH A H\nV W O", (3, 3), "as a row, not a heading"),
        (f"{GRID}\n{GRID}", (6, 4), "line 5: read on past a gap"),
    ],
)
def test_a_doubtful_shape_is_mentioned(saved, notes, text, shape, note):
    tray = read_board(saved(text), warn=notes.append)
    assert tray.rows == shape[0]
    assert tray.columns == shape[1]
    assert len(notes) == 1
    assert note in notes[0]


@pytest.mark.parametrize("form", ["Mine\t{}", "{}\tMine", "Mine,{},12"])
@pytest.mark.parametrize("board", ["HAHI VWOS EESE TIPW", "HAHIVWOSEESETIPW"])
def test_a_label_beside_a_board_is_no_row(saved, notes, form, board):
    path = saved(f"{form.format(board)}\n" * 2)
    assert list(board_lines(path, warn=notes.append)) == [(1, board), (2, board)]
    assert len(notes) == 1
    assert "line 1: skipped 'Mine'" in notes[0]


def test_boards_are_read_in_the_given_code_page(tmp_path, notes):
    path, options = tmp_path / "board.txt", {"code_page": "Windows-1250", "warn": notes.append}
    path.write_bytes("ŁĄK/ŻAB".encode("cp1250"))
    polish = Alphabet(code_page="Windows-1250")
    assert str(read_board(path, warn=notes.append, alphabet=polish)) == "ŁĄK/ŻAB"
    assert list(board_lines(path, **options)) == [(1, "ŁĄK/ŻAB")]
    assert ["Windows-1250" in note for note in notes] == [True, True]


def test_words_go_through_the_dutch_ligature():
    tray = read_board(FAULTS / "ij-ligature-board.txt", warn=pytest.fail)
    assert tray == parse_board("IJ S B/R E E/T Z N")
    assert {"ijs", "rij", "ijsbeer"} <= solve(tray, Lexicon(["ijs", "rij", "ijsbeer"]))
