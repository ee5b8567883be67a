import json

import pytest

from boggle_tui.engine.dice import load_dice
from boggle_tui.engine.errors import InputError
from boggle_tui.engine.shipped import data_file
from tests.engine.reading import FAULTS

RUNS = ["LRYTTE", "NMIQHU", "ABJMOQ", "HIMNQU"]
DICE = [["qu" if face == "Q" else face.lower() for face in run] for run in RUNS]
LINES = "\n".join(RUNS)
CSV = "\n".join(map(",".join, RUNS))


@pytest.fixture
def load(tmp_path, notes):
    def load(text):
        (tmp_path / "dice.txt").write_text(text, encoding="utf-8")
        return load_dice(tmp_path / "dice.txt", warn=notes.append)

    return load


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        LINES.lower(),
        LINES.title(),
        *(gap.join(RUNS) for gap in [" ", ", ", ";", "\t", "", "\n\n  "]),
        *("\n".join(map(gap.join, RUNS)) for gap in [",", ";", "\t", " ", ", ", " | ", "-"]),
        *(LINES.replace("Q", qu) for qu in ["Qu", "QU", "(qu)", "[Qu]"]),
        LINES.replace("Q", "qu").lower(),
        CSV.replace("Q", "Qu"),
        CSV.replace("\n", ","),
        CSV.replace("\n", " "),
        CSV.replace("\n", ",,\n,,,,,\n"),
        "\n".join('"' + '","'.join(run) + '"' for run in RUNS),
        "\n".join(f"{number}. {run}" for number, run in enumerate(RUNS, 1)),
        "\n".join(f"Die {number}: {' '.join(run)}" for number, run in enumerate(RUNS, 1)),
        json.dumps(RUNS),
        f"DICE = {RUNS}",
        json.dumps({"name": "mine", "dice": [list(run) for run in RUNS]}, indent=2),
        json.dumps([{"id": 7, "faces": run} for run in RUNS]),
        json.dumps([list(run) for run in RUNS]),
        f"# my dice\n#\n#old\n# AAEEGN\n#AAEEGN\n##########\n{LINES} # the last one\n# end",
        f"# dice\n{CSV} # the last one",
    ],
)
def test_forms(load, notes, text):
    assert load(text) == DICE
    assert notes == []


@pytest.mark.parametrize("body", [LINES, LINES.lower(), " ".join(RUNS), CSV])
@pytest.mark.parametrize(
    "top",
    [
        "4",
        "2 2",
        "Boggle",
        "BOGGLE",
        "Classic",
        "German",
        "German export",
        "My own set (1987)",
        "sep=,",
        "#cubes",
    ],
)
def test_a_first_line_that_is_no_die_is_skipped_with_a_note(load, notes, top, body):
    assert load(f"{top}\n{body}") == DICE
    assert len(notes) == 1
    assert "dice.txt, line 1: " in notes[0]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("1,2,3,4,5,6", "{faces}"),
        ("face1,face2,face3,face4,face5,face6", "{faces}"),
        ("Die,Side 1,Side 2,Side 3,Side 4,Side 5,Side 6,Note", "7,{faces},worn out"),
        ("die,faces", "7,{run}"),
        ("faces,colour", '"{faces}",red'),
        ("letters", "{run}"),
    ],
)
def test_spreadsheets(load, header, row):
    rows = [row.format(run=run, faces=",".join(run)) for run in RUNS]
    assert load("\n".join([header, *rows])) == DICE


@pytest.mark.parametrize(
    ("written", "faces"),
    [
        *((run, "# # # e i o") for run in ["###EIO", "___eio", "# # # E I O", "#,#,#,E,I,O"]),
        *((run, "# # # e i o") for run in ["■■■EIO", "█ █ █ E I O", "⬛\ufe0f,▪,□,E,I,O"]),
        *(
            (run, "a b j m o qu")
            for run in ["ABJMOQ", "abjmoqu", "ABJMO(Qu)", "A,B,J,M,O,Qu", "Die 3: A B J M O Q"]
        ),
        ("_,_,_,e,i,o", "# # # e i o"),
        ("ĲABCDE", "ij a b c d e"),
        ("#cubes", "# c u b e s"),
        ("#ABCDE", "# a b c d e"),
        ("E I O # # #", "e i o # # #"),
        ("EIO### # three blanks", "e i o # # #"),
        *(
            (run, "an er he in qu th")
            for run in ["AnErHeInQuTh", "an er he in qu th", "(an)(er)HeInQ(th)"]
        ),
        ("AN\u0303OÄßΣ", "a ñ o ä ß σ"),
        ("АБВГЙЁ", "а б в г й ё"),
        ("किखगघचछ", "कि ख ग घ च छ"),
    ],
)
@pytest.mark.parametrize("at", [0, 3])
def test_special_dice(load, written, faces, at):
    lines = RUNS[:3]
    lines.insert(at, written)
    assert load("\n".join(lines))[at] == faces.split()


def test_a_block_is_a_blank():
    assert load_dice(FAULTS / "dice-block-face.txt", warn=pytest.fail)[1] == list("eio###")


def test_turkish_dice_have_two_kinds_of_i(load):
    assert load("AI BC Dİ EF".replace(" ", "XYZT\n") + "XYZT")[0][1] == "ı"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINES.replace("ABJMOQ", "ABJMO"), "line 3: 'ABJMO' has 5 faces, but the others have 6"),
        (LINES.replace("ABJMOQ", "ANERHEINQUTH"), "line 3: .* has 11 faces"),
        (LINES.replace("LRYTTE", "LRYTT"), "line 1: .* has 5 faces"),
        (LINES.replace("HIMNQU", "HIMNQu"), "line 4: .* has 5 faces"),
        (LINES.replace("HIMNQU", "###EI"), "line 4: .* has 5 faces"),
        (CSV.replace("L,R", "L,L,R"), "line 1: .* has 7 faces"),
        (LINES.replace("J", "3"), "line 3: '3' is not a letter"),
        (LINES + "\nAAEEGN", "5 dice don't fill a square tray: 2x2 takes 4 and 3x3 takes 9"),
        ("".join(f"{number}. AAEEGN\n" for number in range(1, 16)), "15 dice don't"),
        ("".join(f"Die {number}: AAEEGN\n" for number in range(1, 16)), "15 dice don't"),
        (LINES + "\nan er hex in qu th", "line 5: 'hex' is not a face"),
        ("AAEEGN", "only 1 die"),
        ("# nothing\n", "no dice"),
        pytest.param(("ABCDEF " * 201 + "\n") * 201, "more than the limit", id="201x201"),
    ],
)
def test_faults(load, text, message):
    with pytest.raises(InputError, match=f"dice.txt.*{message}"):
        load(text)


def test_shipped_dice():
    specified = (
        "LRYTTE VTHRWE EGHWNE SEOTIS ANAEEG IDSYTT OATTOW MTOICU "
        "AFPKFS XLDERI HCPOAS ENSIEU YLDEVR ZNRNHL OBBAOJ NMIQHU"
    )
    dice = [[face.replace("q", "qu") for face in die] for die in specified.lower().split()]
    assert load_dice() == dice
    largest = load_dice(data_file("en/dice-6x6.txt"))
    assert ["an", "er", "he", "in", "qu", "th"] in largest
    assert list("eio###") in largest


@pytest.mark.parametrize(
    ("name", "count", "die"),
    [
        ("cubes-qu.txt", 16, "a b j m o qu"),
        ("dice-lower-crlf.txt", 16, "n m i qu h u"),
        ("dice-parens-5x5.txt", 25, "b j k qu x z"),
        ("dice-6x6.csv", 36, "# # # e i o"),
    ],
)
def test_published_dice(shared, name, count, die):
    dice = load_dice(shared / "files" / name, warn=pytest.fail)
    assert len(dice) == count
    assert die.split() in dice


def test_published_dice_that_fill_no_tray(shared):
    with pytest.raises(InputError, match="19 dice"):
        load_dice(shared / "files" / "dice-19.txt")


def test_dice_are_read_in_the_given_code_page(tmp_path, notes):
    (tmp_path / "dice.txt").write_bytes("АБВГДЕ\n".encode("cp1251") * 4)
    dice = load_dice(tmp_path / "dice.txt", warn=notes.append, code_page="Windows-1251")
    assert dice == [list("абвгде")] * 4
