import json
import re
import sys
from unittest.mock import Mock

import pytest

from boggle_tui.cli.spoken.conversation import converse
from tests.helpers import BOARD, FakeTime, make_game


@pytest.fixture
def hear(boggle):
    def hear(typed, *arguments, board=BOARD):
        given = ["--board", board] if board else []
        status, out, err = boggle(*arguments, "--screen-reader", *given, typed=typed)
        assert (status, err) == (0, "")
        assert out.isascii() and "\x1b" not in out  # noqa: PT018
        return out.splitlines()

    return hear


def test_each_word_gets_its_verdict_and_points(hear):
    lines = hear("shave, wos hit\nshave\nhelp\n")
    assert lines[2:6] == [
        "Row 1: H, A, H, I.",
        "Row 2: V, W, O, S.",
        "Row 3: E, E, S, E.",
        "Row 4: T, I, P, W.",
    ]
    assert lines[7:12] == [
        "shave: 2 points, new word.",
        "wos: 1 point, rare bonus, new word.",
        "hit: dice not adjacent.",
        "shave: already found.",
        "help: letter not on the board. For help, type a question mark.",
    ]


@pytest.mark.parametrize(
    ("request_line", "answer"),
    [
        ("?", "?pause stops the clock until your next line."),
        ("?board", "Row 4: T, I, P, W."),
        ("? ROW 2", "Row 2: V, W, O, S."),
        ("?column 3", "Column 3: H, O, S, P."),
        ("?row 9", "Give a row from 1 to 4."),
        ("?near 1 1", "H in row 1, column 1, touches A, V, W."),
        ("?neighbours t", "T in row 4, column 1, touches E, E, I."),
        ("?near", "Give a letter of the board, as in ?near E, or a row and a column: ?near 2 3."),
        ("?score", "0 common words left."),
        ("?time", "There is no clock."),
        ("?shave", "That is no request. A question mark alone lists them."),
    ],
)
def test_a_request_is_answered_and_is_never_a_guess(hear, tmp_path, request_line, answer):
    (tmp_path / "words").write_text("zebra\n")
    lines = hear(f"{request_line}\n", "--words", tmp_path / "words")[7:]
    assert answer in lines
    assert "Found 0, incorrect 0, missed 0." in lines


def test_hints_are_spoken_with_no_marks_to_look_at(hear, tmp_path):
    (tmp_path / "words").write_text("shave\n")
    lines = hear("?hint\n?hint\n?hint\n", "--words", tmp_path / "words")
    assert "A word starts at S in row 2, column 4." in lines
    assert "It has 5 letters, and begins S, H." in lines


def test_the_review_leads_with_the_score_and_explains_any_word(hear):
    lines = hear(
        "shave weep pie hit vwos zz\n?shaves\n?hit\n?accept vwos\n?score\nn\n", "--time=180"
    )
    start = next(at for at, line in enumerate(lines) if line.startswith("You found"))
    assert re.fullmatch(r"You found 4 of \d+ points\. Grade: Warming up\.", lines[start])
    assert lines[start + 1].startswith("Best missed: shaves, ")
    assert "Coach: 6 points in endings: shaves, weeps, pies." in lines
    assert "Rating: below Novice." in lines
    explained = "\n".join(lines[lines.index("shaves: missed, 3 points, from your shave.") :])
    assert "From shave, verb: " in explained
    assert (
        "From S in row 2, column 4:\nup left to H, left to A, down left to V, down right to E.\n"
        in explained
    )
    assert "hit: dice not adjacent." in lines
    assert "plus 1 for rare words" in lines[-3]


def test_it_plays_rivals_the_daily_and_the_drill(hear):
    assert any(
        re.fullmatch(r"Keen wins by \d+ points\.", line) for line in hear("", "--rival=keen")
    )
    assert "Your streak is 1 day." in hear("", "daily", board=None)
    assert any(re.match(r"\d planted words left", line) for line in hear("", "drill", board=None))


def test_it_resumes_a_round_or_leaves_it_for_a_new_one(hear, boggle):
    hear("shave\n?quit\n", "--mode=classic")
    lines = hear("?quit\n", board=None)
    assert lines[0] == "This is your unfinished round. ?new starts another."
    assert lines[7:9] == ["You have 1 word.", "shave."]
    assert sum(line.startswith("Row 1") for line in hear("?new\n", board=None)) == 2
    assert [round["found"] for round in json.loads(boggle("history", "--json").out)] == [
        ["shave"],
        [],
    ]


def test_the_time_is_told_at_marks_stops_for_a_pause_and_runs_out(monkeypatch, capsys):
    now, timer = FakeTime(), Mock()
    typed = iter([(100, "?pause\n"), (500, "\n"), (5, "?time\n"), (80, "shave\n")])

    def read_line():
        seconds, line = next(typed)
        now.passes(seconds)
        return line

    monkeypatch.setattr("boggle_tui.cli.spoken.spoken_turn.read_line", read_line)
    monkeypatch.setattr("boggle_tui.cli.spoken.spoken_review.read_line", lambda: None)
    monkeypatch.setattr("boggle_tui.cli.plain.lines.Timer", timer)
    converse(*make_game(BOARD, mode="classic", now=now)[:2], share=False, resume=False)
    marks = [(call.args[0], call.args[1].args[0]) for call in timer.call_args_list[:5]]
    assert marks == [
        (60, "2 minutes left."),
        (120, "1 minute left."),
        (150, "30 seconds left."),
        (170, "10 seconds left."),
        (180, "Time is up. Press Enter."),
    ]
    said = "1 minute 20 seconds left.\n1 minute 15 seconds left.\nTime is up. That was too late."
    assert said in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_it_can_be_saved_as_a_choice_that_scripts_ignore(hear, boggle):
    terminals = pytest.importorskip("terminal")
    hear("?remember\n")
    assert boggle().out.startswith("Generated Board:")
    with terminals.Terminal(terminals.GAME) as terminal:
        terminal.wait_for("Row 4: ")
        terminal.send("?forget\r?quit\r")
        assert (terminal.exit_status(), b"\x1b" in terminal.output) == (0, False)
    with terminals.Terminal(terminals.GAME) as terminal:
        terminal.wait_for("Press Enter to resume")
