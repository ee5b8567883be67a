import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from boggle_tui.cli.commands.solve import stream
from boggle_tui.cli.main import main
from boggle_tui.engine import parse_board
from tests.engine.brute_force import spells
from tests.engine.reading import FAULTS

BOARD = "ABCD/EFGH/IJKL/MNOP"


@pytest.fixture
def solve(capsys):
    def run(*arguments):
        status = main(["solve", *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def words(write):
    return "--words", write("words.txt", "knife\nfab\nbabe\nmine\nif\nquite\naño\n")


@pytest.fixture
def on_terminal(monkeypatch, solve):
    def run(*arguments, columns=80, colour=False):
        for output in (sys.stdout, sys.stderr):
            monkeypatch.setattr(output, "isatty", lambda: True)
        # Captured output is no Windows console.
        monkeypatch.setattr("boggle_tui.lines.streams._turn_on_escapes", lambda stream: True)
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setenv("COLUMNS", str(columns))
        monkeypatch.setenv("NO_COLOR", "" if colour else "1")
        return solve(*arguments)

    return run


@pytest.mark.parametrize(
    "board",
    [
        [BOARD],
        ["abcdefghijklmnop"],
        ["abcd", "efgh", "ijkl", "mnop"],
        ["a b c d", "e f g h", "i j k l", "m n o p"],
        ["ABCD", "/", "EFGH", "/", "IJKL", "/", "MNOP"],
    ],
)
def test_a_pipe_gets_one_word_to_a_line(solve, words, board):
    status, out, err = solve(*board, *words)
    assert status == 0
    assert out == "fab\nknife\n"
    assert err == ""


def test_a_board_from_a_file(solve, words, write):
    grid = write("board.txt", "4 4\nA B C D\nE F G H\nI J K L\nM N O P\n")
    status, out, err = solve("--file", grid, *words)
    assert status == 0
    assert out == "fab\nknife\n"
    assert err == ""
    assert "--file" in solve(grid)[2]


def test_the_shortest_word_is_three_on_any_size_unless_set(solve, words):
    assert solve("FABXX/IXXXX/XXXXX/XXXXX/XXXXX", *words)[1] == "fab\n"
    assert solve(BOARD, *words, "--min-length", 2)[1] == "fab\nif\nknife\n"
    status, out, err = solve(BOARD, *words, "--min-length", 6)
    assert status == 0
    assert out == ""
    assert err == ""


def test_common_leaves_out_the_rare_words(solve):
    entries = json.loads(solve("COL/RUO", "--json")[1])["words"]
    assert {entry["word"]: entry["rare"] for entry in entries}["colour"]
    common = [entry["word"] for entry in entries if not entry["rare"]]
    assert "our" in common
    assert solve("COL/RUO", "--common")[1].split() == common


def test_json(solve, words):
    path = [[0, 0], [0, 1], [1, 0], [1, 1]]
    assert json.loads(solve("QI/TE", "--json", *words)[1]) == {
        "board": [["Qu", "I"], ["T", "E"]],
        "count": 1,
        "score": 2,
        "words": [{"word": "quite", "points": 2, "rare": False, "path": path}],
    }


def test_every_path_in_json_spells_its_word(solve):
    board = "Th E R S/A # Qu In/He T I G"
    entries = json.loads(solve(board, "--json", "--common")[1])["words"]
    assert "heather" in [entry["word"] for entry in entries]
    for entry in entries:
        path = [row * 4 + column for row, column in entry["path"]]
        assert spells(parse_board(board), path, entry["word"])


def test_accents_fold_unless_the_board_or_the_dice_carry_them(solve, words, write):
    assert solve("AN/OX", *words)[1] == "ano\n"
    assert solve("AÑ/OX", *words)[1] == "año\n"
    assert solve("AN/OX", *words, "--dice", write("dice.txt", "ABCDEÑ\n" * 16))[1] == ""
    boards = write("boards.txt", "AÑ/OX\nAN/OX\nAÑ/OX\n")
    assert solve("--boards", boards, *words)[1] == "AÑ/OX\t1\t1\nAN/OX\t1\t1\nAÑ/OX\t1\t1\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give a BOARD"),
        ([BOARD, "--boards", "-"], "only one of"),
        (["ABC/DE"], "row"),
        ([BOARD, "--min-length", "0"], "--min-length"),
        (["--file", "absent.txt"], "absent.txt"),
        (["--boards", "absent.txt", "--common"], "absent.txt"),
        (["--boards", "-", "--words", "absent.txt"], "absent.txt"),
    ],
)
def test_bad_input_gets_one_line(solve, arguments, cause):
    status, out, err = solve(*arguments)
    assert status == 2
    assert out == ""
    assert err.count("\n") == 1
    assert cause in err


def test_a_terminal_gets_the_tray_and_the_words_by_length(on_terminal, words):
    assert on_terminal("FAB/EIQ/KNX", *words)[1].splitlines() == [
        "╭────────────╮",
        "│  F  A  B   │",
        "│  E  I  Qu  │",
        "│  K  N  X   │",
        "╰────────────╯",
        "",
        "3 letters (1 point each): 1 word, 1 point",
        "  fab",
        "",
        "5 letters (2 points each): 1 word, 2 points",
        "  knife",
        "",
        "2 words, 3 points",
    ]


def test_a_terminal_shows_every_word_within_its_width_and_marks_the_rare(on_terminal, solve):
    board = "PERS/LATG/SINE/TERS"
    every, common = (set(solve(board, *flag)[1].split()) for flag in ([], ["--common"]))
    plain = on_terminal(board)[1]
    assert max(map(len, plain.splitlines())) <= 80
    shown = " ".join(re.findall(r"^  [a-z* ]+$", plain, re.MULTILINE)).split()
    assert sorted(shown) == sorted(word if word in common else word + "*" for word in every)
    coloured = on_terminal(board, colour=True)[1]
    assert coloured != plain == re.sub("\x1b.*?m", "", coloured)


@pytest.mark.parametrize(("side", "shown"), [(20, "X  X"), (38, "X X"), (78, "XX"), (79, "1x79")])
def test_a_wide_tray_closes_up_and_then_is_left_out(on_terminal, words, side, shown):
    out = on_terminal("X" * side + "/", *words)[1]
    assert shown in out
    assert max(map(len, out.splitlines())) <= 80
    assert out.endswith("No words on this board.\n")


def test_a_bad_line_is_reported_and_the_rest_are_solved(solve, words, write):
    boards = write("boards.txt", f"{BOARD}\nABC/DE\n\nqi/te\nQuI/TE\n")
    status, out, err = solve("--boards", boards, *words)
    assert status == 1
    assert out == f"{BOARD}\t2\t3\nQuI/TE\t1\t2\nQuI/TE\t1\t2\n"
    assert "boards.txt, line 2: " in err
    assert err.count("\n") == 1


@pytest.mark.parametrize(
    ("board", "name", "found"),
    [
        ("CAT/DOG", "definitions-colon.txt", "cat cot dog oat"),
        ("CAT/DOG", "definitions-heading.txt", "cat cot dog tag"),
        ("CAT/DOG", "one-line.txt", "cat cot dog oat tag"),
        ("AND/FEE", "slash-comment.dic", ""),
        ("HAHI/VWOS/EESE/TIPW", "objects.json", "have shave show spite tips"),
        ("HA/TS", "swedish-8859-1.dic", "hast"),
    ],
)
def test_word_lists_that_are_easy_to_misread(solve, board, name, found):
    status, out, _ = solve(board, "--words", FAULTS / name)
    assert status == 0
    assert out.split() == found.split()


def test_a_web_page_is_refused(solve):
    status, _, err = solve(BOARD, "--words", FAULTS / "page.html")
    assert status == 2
    assert "a web page" in err


@pytest.mark.parametrize(("name", "notes"), [("assigned.txt", 0), ("lettered-columns.md", 1)])
def test_grids_that_are_easy_to_misread(solve, words, name, notes):
    _, out, err = solve("--file", FAULTS / name, "--json", *words)
    assert list(map("".join, json.loads(out)["board"])) == ["HAHI", "VWOS", "EESE", "TIPW"]
    assert err.count("\n") == notes


@pytest.mark.parametrize(
    "grid", [(FAULTS / "grid.txt").read_text(), "H A H\nV Qu O\nE E S", "2 5\nh,a,h,i,t\nv,w,o,s,t"]
)
def test_a_grid_given_as_many_boards_gets_one_note(solve, words, write, grid):
    status, _, err = solve("--boards", write("boards.txt", grid), *words)
    assert status == 0
    assert err.count("--file") == 1


def test_boards_that_are_marked_as_one_row_get_no_note(solve, words, write):
    assert solve("--boards", write("boards.txt", "HAHI/\nVWOS/"), *words)[2] == ""


def test_many_boards_as_json_are_one_object_a_line(solve, words, write):
    out = solve("--boards", write("boards.txt", f"{BOARD}\nQI/TE\n"), "--json", *words)[1]
    assert out == solve(BOARD, "--json", *words)[1] + solve("QI/TE", "--json", *words)[1]


def test_a_long_run_shows_progress_on_a_terminal_alone(
    solve, on_terminal, words, write, monkeypatch
):
    arguments = "--boards", write("boards.txt", f"{BOARD}\n" * 3), *words
    monkeypatch.setattr(stream, "_SECONDS_BEFORE_PROGRESS", 0)
    assert solve(*arguments)[2] == ""
    _, out, err = on_terminal(*arguments)
    assert out == f"{BOARD}\t2\t3\n" * 3
    assert "1 solved" in err
    assert err.endswith("\r\x1b[K")
    monkeypatch.setattr(stream, "_SECONDS_BEFORE_PROGRESS", 3600)
    assert on_terminal(*arguments)[2] == ""


@contextmanager
def fed_one_board(words):
    """A process that has answered its first board while its input is still open."""
    command = [sys.executable, "-E", "-B", "-m", "boggle_tui", "solve", "--boards", "-", *words]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        print(BOARD, file=process.stdin, flush=True)
        assert process.stdout.readline() == f"{BOARD}\t2\t3\n"
        yield process


def test_a_closed_pipe_ends_it_quietly(words):
    with fed_one_board(words) as process:
        process.stdout.close()
        print(BOARD, file=process.stdin, flush=True)
        assert process.wait(30) == 0
        assert process.stderr.read() == ""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send SIGINT to one process")
@pytest.mark.usefixtures("ctrl_c")
def test_ctrl_c_ends_it_quietly(words):
    with fed_one_board(words) as process:
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        assert process.stderr.read() == ""
