"""CSV and TSV files of words, boards and dice, whose cells may start with # or span lines."""

import pytest

from boggle_tui.engine import load_dice, load_words, parse_board
from boggle_tui.engine.reading.board_file import board_lines
from tests.engine.reading import FAULTS

FIRST, SECOND = "HAHI/VWOS/EESE/TIPW", "PERS/LATG/SINE/TERS"
ODD_CELLS = [
    *("#N/A", "#1", "#DIV/0!", "#VALUE!", "#tag", "#my tag", "####", "week #3", "/ə/"),
    *('"one\nmore"', '"one\n# more"', '"one\n\n#2, ""so"""'),
]


@pytest.fixture
def saved(tmp_path):
    def save(text, name="file.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


def boards_in(path, notes):
    return [str(parse_board(text)) for _, text in board_lines(path, warn=notes.append)]


def table(header, values, cell, mark, at):
    """Two columns, with `cell` beside the value in row `at`."""
    rows = [f"{cell if row == at else row}{mark}{value}" for row, value in enumerate(values)]
    return "\n".join([f"id{mark}{header}", *rows])


@pytest.mark.parametrize(
    ("name", "words"),
    [("hash-cell.csv", "have shave show spite"), ("hash-numbers.csv", "have shave show")],
)
def test_words_beside_cells_that_start_with_a_hash(notes, name, words):
    assert list(load_words(FAULTS / name, warn=notes.append)) == words.split()


def test_a_name_of_two_lines_is_no_board(notes):
    assert boards_in(FAULTS / "two-line-cell.csv", notes) == [FIRST, SECOND]


@pytest.mark.parametrize("cell", ODD_CELLS)
def test_no_cell_beside_the_data_changes_it(saved, notes, cell):
    words, dice = ["cat", "dog", "hen"], ["AAEEGN", "ABBJOO", "ACHOPS", "AFFKPS"]
    for mark, at, name in [(",", 0, "a.csv"), (";", 1, "a.txt"), ("\t", 1, "a.tsv")]:
        path = saved(table("word", words, cell, mark, at), name)
        assert list(load_words(path, warn=notes.append)) == words
        path = saved(table("board", [FIRST, SECOND.replace("/", " ")], cell, mark, at), name)
        assert boards_in(path, notes) == [FIRST, SECOND]
        path = saved(table("faces", dice, cell, mark, at), name)
        assert ["".join(die).upper() for die in load_dice(path, warn=notes.append)] == dice
    assert [note for note in notes if "heading" not in note] == []


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize(
    "text",
    [
        "#1,cat\n#2,dog",
        "#N/A,cat\n2,dog",
        "1,cat\n#N/A,dog",
        "cat,#N/A\ndog,2",
        "cat\t#1\ndog\t2",
    ],
)
def test_words_with_no_header(saved, notes, text, name):
    assert list(load_words(saved(text, name), warn=notes.append)) == ["cat", "dog"]


@pytest.mark.parametrize("cell", ["#N/A", "#1", '"one\nmore"'])
def test_boards_with_no_header(saved, notes, cell):
    path = saved(f"1,{FIRST}\n{cell},{SECOND.replace('/', ' ')}")
    assert boards_in(path, notes) == [FIRST, SECOND]


def test_a_board_may_have_a_line_of_its_cell_for_each_row(saved, notes):
    grid = FIRST.replace("/", "\n")
    assert boards_in(saved(f'#,board\n1,"{grid}"\n2,{SECOND}'), notes) == [FIRST, SECOND]


@pytest.mark.parametrize("last", [SECOND, f'"{SECOND}"'])
def test_a_stray_quote_swallows_no_line(saved, notes, last):
    assert boards_in(saved(f'"{FIRST}\n{FIRST}\n{last}'), notes) == [FIRST, FIRST, SECOND]


COMMENTED = "#mine\n#made,today\n# a,b\nid,{}\n# 1,{}\n2,{} # the best, so far\n"


def test_comments_in_a_table_of_words_need_no_note(saved, notes):
    path = saved(COMMENTED.format("word", "cat", "dog"))
    assert list(load_words(path, warn=notes.append)) == ["dog"]
    assert notes == [f"{path}: skipped 1 as a heading (line 4: 'id,word')"]


def test_comments_in_a_table_of_boards_need_no_note(saved, notes):
    path = saved(COMMENTED.format("board", FIRST, SECOND))
    assert boards_in(path, notes) == [SECOND]
    assert notes == [f"{path}, line 4: skipped 1 line as a heading ('id,board')"]


@pytest.mark.parametrize(
    "text", ["id,word\n1,cat\n#old words\n2,dog", "id,word\n1,cat\n2,#N/A\n3,dog", "cat\n#N/A\ndog"]
)
def test_a_row_that_gives_no_word_gets_a_note(saved, notes, text):
    assert list(load_words(saved(text), warn=notes.append)) == ["cat", "dog"]
    assert ": '#" in notes[0]


def test_a_row_that_gives_no_board_gets_a_note(saved, notes):
    assert boards_in(saved(f"board,id\n#old ones\n{FIRST},1"), notes) == [FIRST]
    assert "line 2: read '#old ones' as a comment" in notes[1]
