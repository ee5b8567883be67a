"""What commit 9e89ec3 promised to programs. Add to these tests, and weaken none.

They reach the game only through promised names, so no rearrangement has a reason to touch them.
"""

import inspect
import json
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from boggle_tui import engine
from boggle_tui.play.definitions import define
from boggle_tui.play.vocabulary import Vocabulary
from tests.released.year import WHOLE_YEAR

BOARD = "HAHI/VWOS/EESE/TIPW"

DEALING = ["--size 5", "--older-dice", "--dice dice.txt", "--words words.txt", "--min-length 4"]
DEALING += ["--deal any", "--deal sparse", "--deal rich", "--seed 1"]
LOOKS = ["--plain", "--text-dice", "--no-animation", "--theme dark", "--theme light"]
ROUNDS = ["--mode relaxed", "--mode classic", "--mode rush", "--time 60", "--players A,B"]
ROUNDS += ["--rival novice --rival casual,keen", "--rival champion", "--share"]
SOLVING = ["--words words.txt", "--dice dice.txt", "--min-length 4", "--common", "--json"]
FLAGS = {
    "": [f"--board {BOARD}", "--code 1441M-B3707-8NPEJ-44J4K-8FPD8-VE", *DEALING, *ROUNDS, *LOOKS],
    "letters": [f"--board {BOARD}", *DEALING, *LOOKS],
    "daily": ["--date 2024-02-29", *DEALING, *ROUNDS, *LOOKS],
    "drill": [*DEALING, *ROUNDS, *LOOKS],
    "history": ["--json", "--csv", "--plain"],
    "solve": ["--file board.txt", "--boards board.txt", *(f"{BOARD} {flag}" for flag in SOLVING)],
    "shake": ["--count 2", "--date 2024-02-29", *DEALING],
    "sheet": ["--count 2", "-o a.html", "--output a.html --force", "--with words.txt", *DEALING],
}

SIGNATURES = {
    "Lexicon": "words",
    "Step": "tray moved",
    "Tray": "faces columns",
    "load_dice": "path warn",
    "load_words": "path rare keep warn",
    "parse_board": "text warn",
    "points": "word",
    "shake": "dice rng until",
    "solve": "tray lexicon min_length",
    "trace": "tray word through",
}


@pytest.mark.parametrize("command", FLAGS)
def test_every_command_takes_its_flags(boggle, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path("dice.txt").write_text("AEIOST RSTLNE\n" * 8)
    Path("words.txt").write_text("rest\nstone\nlate\n")
    Path("board.txt").write_text(BOARD)
    outcomes = {flags: boggle(*command.split(), *flags.split()) for flags in FLAGS[command]}
    assert {flags: outcome.err for flags, outcome in outcomes.items() if outcome.status} == {}


def test_solve_prints_words_rows_and_json(boggle, tmp_path):
    (tmp_path / "words").write_text("quite\n")
    own = ("--words", tmp_path / "words")
    assert boggle("solve", "QI/TE", *own).out == "quite\n"
    assert boggle("solve", "--boards", "-", *own, typed="QI/TE\n").out == "QuI/TE\t1\t2\n"
    solved = json.loads(boggle("solve", "QI/TE", "--json", *own).out)
    assert solved.items() >= {"board": [["Qu", "I"], ["T", "E"]], "count": 1, "score": 2}.items()
    path = [[0, 0], [0, 1], [1, 0], [1, 1]]
    (word,) = solved["words"]
    assert word.items() >= {"word": "quite", "points": 2, "rare": False, "path": path}.items()


@pytest.mark.parametrize(("name", "parameters"), SIGNATURES.items())
def test_the_engines_names_keep_their_parameters(name, parameters):
    present = list(inspect.signature(getattr(engine, name)).parameters)
    assert present[: len(parameters.split())] == parameters.split()


def test_the_engines_names_keep_their_results(tmp_path):
    (tmp_path / "words").write_text("AÑO\nCAFÉ\n", "utf-8")
    words = engine.load_words(tmp_path / "words", keep="ñ")
    tray = engine.parse_board("AÑ/QO")
    assert list(words) == ["año", "cafe"]
    assert len(words) == 2
    assert "cafe" in words
    assert tray == engine.Tray(("a", "ñ", "qu", "o"), 2)
    assert tray.rows == 2
    assert str(tray) == "AÑ/QuO"
    assert tray.grid == [["A", "Ñ"], ["Qu", "O"]]
    assert tray.neighbours[0] == (1, 2, 3)
    assert engine.solve(tray, words) == {"año"}
    assert engine.trace(tray, "AÑO") == (0, 1, 3)
    *_, last = engine.shake(engine.load_dice(), Random(1))
    assert str(last.tray) == "EWLO/EMAS/LQuRB/GKSO"
    assert last.moved == (0, 3)
    with pytest.raises(engine.InputError):
        engine.parse_board("ABC/DE")


def test_the_calls_that_the_page_on_words_shows():
    answers = Vocabulary().answers(engine.parse_board(BOARD), 3)
    assert "qat" in Vocabulary().rare
    assert "shave" in answers.common
    assert "wos" in answers.rare
    sense = define("wolves")[0]
    assert sense.lemma == "wolf"
    assert sense.part == "n."
    assert sense.gloss


@pytest.mark.parametrize(
    ("options", "typed", "code", "challenge"),
    [
        (
            f"--board {BOARD} --mode classic",
            "have shave wos",
            "1441M-B3707-8NPEJ-44J4K-8FPD8-VE",
            "1441M-B3707-8NPEJ-44J4K-8FP37-0N4ZJ-70N4Z-PEJZF-N9J",
        ),
        (
            "--board QITE/ABLS/NORD/EMUP --mode rush",
            "quite norm",
            "1442Y-13V8K-401BJ-DEH34-CMF3Z-T5",
            "1442Y-13V8K-401BJ-DEH34-CMF2D-EHCZG-M8K4Z-H5WA",
        ),
        (
            "--board AÑO/NIS/XAE --words words.txt",
            "año",
            "13300-30XHF-ED8JQ-04FVM-N",
            "13300-30XHF-ED8JQ-0410X-HFEZN-1AG",
        ),
    ],
)
def test_codes_of_version_1_are_written_and_read(
    boggle, tmp_path, monkeypatch, options, typed, code, challenge
):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("año\n", "utf-8")
    sent = boggle(*options.split(), "--share", typed=typed).out
    assert f"Code: {code}\nChallenge: {challenge}\n" in sent
    own_words = options.split()[2:] if "--words" in options else []
    received = boggle("--code", challenge, *own_words).out
    assert received.partition("Enter")[0] == sent.partition("Enter")[0]
    assert f"\n{' '.join(sorted(typed.split()))}\n\nChallenger wins" in received


def test_a_year_of_daily_boards(boggle):
    """Players on other releases have these boards. If this fails, mend the code, not the file."""
    pinned = Path(__file__).with_name("dailies-2027.txt").read_text("utf-8").split()[1::2]
    first, count = (0, 365) if WHOLE_YEAR else (180, 31)
    day = date(2027, 1, 1) + timedelta(days=first)
    assert boggle("shake", "--date", day, "--count", count).out.split() == pinned[first:][:count]
    assert len(set(pinned)) == 365
