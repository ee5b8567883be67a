import json
import re
import sys
from unittest.mock import Mock

import pytest

from boggle_tui.language.model import Sense
from boggle_tui.lines.spoken.conversation import converse
from boggle_tui.lines.spoken.phrases import meaning
from boggle_tui.play.hints import Hint
from boggle_tui.store.store import Store
from tests.helpers import BOARD, FakeTime, make_game


@pytest.fixture
def hear(boggle):
    def hear(typed, *arguments, board=BOARD):
        given = ["--board", board] if board else []
        status, out, err = boggle(*arguments, "--screen-reader", *given, typed=typed)
        assert status == 0
        assert err == ""
        assert out.isascii()
        assert "\x1b" not in out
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
        "shave: 2 points.",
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
        ("?Row2", "Row 2: V, W, O, S."),
        ("?column 3", "Column 3: H, O, S, P."),
        ("?row 9", "Give a row from 1 to 4."),
        ("?near 1 1", "right to A, down to V, down right to W."),
        ("?neighbours t", "up to E, up right to E, right to I."),
        ("?near", "Give a letter of the board, as in ?near E, or a row and a column: ?near 2 3."),
        ("?score", "0 common words left."),
        ("?time", "There is no clock."),
        ("?shave", "That is no request just now. A question mark alone lists them."),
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
    assert re.fullmatch(r"You found 4 of \d+ points\. Played below Novice\.", lines[start])
    assert lines[start + 1].startswith("Best missed: shaves, ")
    assert "Coach: Missed 3 endings on your words: shaves, weeps, pies." in lines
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
    typed = iter(
        [
            (900, "?row 1\n"),
            (900, "\n"),
            (100, "?pause\n"),
            (500, "\n"),
            (5, "?time\n"),
            (80, "shave\n"),
        ]
    )

    def read_line():
        seconds, line = next(typed)
        now.passes(seconds)
        return line

    monkeypatch.setattr("boggle_tui.lines.spoken.turn.read_line", read_line)
    monkeypatch.setattr("boggle_tui.lines.spoken.review.read_line", lambda: None)
    monkeypatch.setattr("boggle_tui.lines.dialogue.Timer", timer)
    converse(make_game(BOARD, mode="classic", now=now).session, share=False)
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
    terminals = pytest.importorskip("tests.forking")
    hear("?remember\n")
    assert boggle().out.startswith("Generated Board:")
    with terminals.ForkedTerminal(terminals.GAME) as terminal:
        terminal.wait_for("Row 4: ")
        terminal.send("?forget\r?quit\r")
        assert terminal.exit_status() == 0
        assert b"\x1b" not in terminal.output
    with terminals.ForkedTerminal(terminals.GAME) as terminal:
        terminal.wait_for("Press Enter to resume")


def review_answer(hear, asked, guesses="", *arguments, board=BOARD):
    lines = hear(f"{guesses} zz\n{asked}\n", *arguments, board=board)
    return lines[lines.index("Play again? Yes or no.") + 1 :]


@pytest.mark.parametrize(
    ("asked", "first", "offered"),
    [
        ("?row", "row: missed, 1 point.", False),
        ("?near", "near: missed, 1 point.", False),
        ("?row 2", "Row 2: N, E, A, R.", False),
        ("?rare", "0 words.", True),
        ("?define rare", "rare: missed, 1 point.", False),
        ("?define quit", "quit: letter not on the board.", False),
        ("?define", "Name the word, as in ?define WORD.", False),
        ("?words", "0 words.", False),
        ("?time", "The round is over, and ?time is for play.", False),
        ("?hint", "The round is over, and ?hint is for play.", False),
    ],
)
def test_the_review_tells_a_request_from_a_word_of_that_name(hear, tmp_path, asked, first, offered):
    (tmp_path / "words").write_text("row\nnear\nrare\n")
    lines = review_answer(hear, asked, "", "--words", tmp_path / "words", board="ROWS/NEAR/XXRE")
    assert lines[0] == first
    assert (lines[-1] == f"?define {asked[1:]} explains the word.") == offered


def test_quit_and_new_work_in_the_review(hear):
    assert review_answer(hear, "?quit\n?board") == []
    assert review_answer(hear, "?new\n?quit")[0] == "Relaxed 4x4."


def test_wrong_words_are_read_with_their_reasons(hear):
    assert review_answer(hear, "?incorrect", "hit vwos") == [
        "2 words.",
        "hit: dice not adjacent.",
        "vwos: not in the word list.",
    ]


def test_the_line_that_ends_a_pause_is_no_guess(hear):
    lines = hear("?pause\nshave ok\ntip\n")
    assert "That line only ended the pause, and was no guess." in lines
    assert any(line.startswith("Found 1, incorrect 0,") for line in lines)


def test_among_friends_each_line_of_the_review_says_whose_it_is(hear):
    typed = "\nshave zz\n\ntip weep hit zz\n?found\n?tip\n"
    text = "\n".join(hear(typed, "--players=Ann,Bob"))
    for said in (
        "For Ann: Best missed: shaves, ",
        "For Ann: Found 1, incorrect 0, ",
        "For Bob: Found 2, incorrect 1, ",
        "For Bob: Coach: ",
        "For Ann: 1 word.\nshave.\nFor Bob: 2 words.\nweep, tip.",
        "For Ann: tip: missed, 1 point, found by Bob.\nFor Bob: tip: found, ",
    ):
        assert f"\n{said}" in text
    assert not re.search("^(Best missed|Found|Coach)", text, re.MULTILINE)


def test_planted_words_are_parted_by_commas(hear):
    hear("")
    lines = hear("", "drill", "--seed=1", board=None)
    assert any(re.fullmatch(r"Not caught: \w+(, \w+)+\.", line) for line in lines)


@pytest.mark.parametrize(
    "options",
    [
        ["--mode=classic"],
        ["--mode=rush", "--time=77", "--size=5", "--min-length=5", "--rival=keen,keen"],
    ],
)
def test_a_new_round_after_a_resumed_one_is_played_the_same_way(hear, options):
    title, rules = hear("?quit\n", *options, board=None)[:2]
    lines = hear("?new\n?quit\n", board=None)
    assert lines.count(title) == 2
    assert [line for line in lines if line.startswith("Words need")][-1] == rules
    assert hear("")[0] == "Relaxed 4x4."


def test_a_meaning_ends_in_one_stop(hear, monkeypatch):
    hint = Hint((0,), "h", 4, gloss="Fruits, etc.")
    monkeypatch.setattr("boggle_tui.session.turn.current_hint", lambda _: hint)
    assert "It is a word that means: Fruits, etc." in hear("?hint\n")
    glosses = [meaning(Sense("", "", gloss)) for gloss in ("a", "etc.", "why?")]
    assert glosses == ["A.", "Etc.", "Why?"]


def test_the_coach_can_be_heard_again_with_every_word(hear):
    lines = hear("shave tip pit hose zz\n?coach\n")
    told = [line for line in lines if line.startswith("Coach:")]
    first, again = told[: len(told) // 2], told[len(told) // 2 :]
    assert any(line.endswith(" more.") for line in first)
    assert [line.split(":")[1] for line in first] == [line.split(":")[1] for line in again]
    assert not any(line.endswith(" more.") for line in again)


def test_the_others_words_are_read_on_request(hear):
    text = "\n".join(hear("\nshave tip zz\n\ntip weep zz\n?others\n", "--players=Ann,Bob"))
    assert "Shared: 1 word.\ntip.\nAnn alone: 1 word.\nshave.\nBob alone: 1 word.\nweep." in text
    assert "You played alone." in hear("zz\n?others\n")


@pytest.mark.parametrize(
    ("part", "inflected", "kind"),
    [("v.", False, "a verb"), ("adj.", True, "a form of an adjective")],
)
def test_a_hint_spells_out_its_part_of_speech(hear, monkeypatch, part, inflected, kind):
    hint = Hint((0,), "h", 4, part, "a …", inflected)
    monkeypatch.setattr("boggle_tui.session.turn.current_hint", lambda _: hint)
    assert f"It is {kind} that means: a blank." in hear("?hint\n")


def test_a_long_list_is_read_a_few_lines_at_a_time(hear):
    lines = hear("zz\n?missed\n" + "?more\n" * 4)
    start = lines.index("Play again? Yes or no.") + 1
    count, *rest = lines[start:]
    assert rest.index("?more reads on.") == 3
    words = [word for line in rest if "more" not in line for word in line.split()]
    assert count == f"{len(set(words))} words."
    assert rest[-1] == "There is no more."


def test_it_tells_how_many_words_of_each_length_are_left(hear, tmp_path):
    (words := tmp_path / "words.txt").write_text("tip\ntie\nhave\nshave\n")
    said = hear("have\n?left\n", "--words", str(words))
    assert "3 words left: 2 of 3 letters, 1 of 5 letters." in said


@pytest.mark.parametrize(
    ("typed", "heading"),
    [
        ("?hunt\n", "Hunt 4x4."),
        ("zz\n?drill\n", "Relaxed 4x4, drill."),
        ("?size 5\n?mode Rush\n?new\n", "Rush 5x5."),
        ("?hunt\n?mode relaxed\n?size 6x6\n?new\n", "Relaxed 6x6."),
        ("?size 9\n", "Give a size of 4, 5 or 6, as in ?size 5."),
        ("?mode\n", "Give one of these modes: relaxed, classic, rush, hunt."),
    ],
)
def test_requests_choose_the_next_round(hear, typed, heading):
    assert heading in hear(typed)


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_the_dailys_one_try_is_announced_and_may_be_turned_down(hear, monkeypatch, answer):
    monkeypatch.setattr("boggle_tui.lines.spoken.conversation.is_terminal", lambda _: True)
    said = hear(f"?daily\n{answer}\n?quit\n")
    warning = next(at for at, line in enumerate(said) if "Only your first try" in line)
    assert any(line.startswith("Daily ") for line in said[warning:]) == (answer == "yes")
    assert len(list(Store().daily_rounds())) == (answer == "yes")


def test_the_letter_check_reads_the_rows(hear):
    assert "Row 4: T, I, P, W." in hear("see\n", "letters")


def test_the_history_can_be_heard(hear):
    hear("shave zz\n", "--rival=champion")
    lines = hear("", "history", board=None)
    assert lines[0] == "1 round in English."
    assert lines[-2] == "The latest rounds:"
    assert re.fullmatch(r".*, 4x4 relaxed: 2 of \d+ points, \d+%, lost.*", lines[-1])


@pytest.mark.parametrize("expert", ["Kid", "Mum"])
def test_a_word_that_is_too_short_for_an_expert_is_explained_so_to_them_alone(hear, expert):
    typed = "\ntip tpi zz\n\ntip tpi zz\n?incorrect\n?tip\n"
    lines = hear(typed, "--players=Kid,Mum", f"--expert={expert}")
    assert lines.count("tip: too short: under 4 letters.") == 2
    assert f"For {expert}: tip: too short: under 4 letters." in lines
    assert lines.count("tpi: too short: under 4 letters.") == 2
    assert "tip: found." not in lines
