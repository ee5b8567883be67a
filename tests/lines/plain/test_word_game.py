import re
from unittest.mock import Mock

import pytest

from boggle_tui.lines.plain import word_game
from boggle_tui.store.store import Store
from tests.helpers import BOARD, FakeTime, make_game
from tests.sample_run import (
    SAMPLE_FOUND,
    SAMPLE_INCORRECT,
    SAMPLE_MISSED,
    SAMPLE_TYPED,
    SAMPLE_WORDS_FILE,
)


def test_the_sample_run_of_the_specification(boggle):
    options = "--board", BOARD, "--words", SAMPLE_WORDS_FILE
    status, out, err = boggle(*options, typed=f"{SAMPLE_TYPED}\nN\n")
    assert status == 0
    assert err == ""
    board, found_heading, found, *rest = re.split(r"\n\n+", out.strip())
    assert board.splitlines() == [
        "Generated Board:",
        "H A H I",
        "V W O S",
        "E E S E",
        "T I P W",
        "Enter words or ZZ to quit:",
    ]
    assert found_heading == "You found these words correctly: 14"
    assert sorted(found.split()) == sorted(SAMPLE_FOUND.split())
    assert rest == [
        "Words you tried that were incorrect: 3",
        SAMPLE_INCORRECT,
        "Number of words the computer found that you could have listed: 66",
        SAMPLE_MISSED,
        "Play again?",
    ]


def test_the_whole_output_of_a_small_round(boggle, tmp_path):
    (tmp_path / "words").write_text("quite\nquit\ntie\n")
    _, out, _ = boggle(
        "--board", "QI/TE", "--words", tmp_path / "words", typed="Quit it quit ZZ tie"
    )
    assert out == (
        "Generated Board:\nQu I\nT  E\nEnter words or ZZ to quit:\n\n\n"
        "You found these words correctly: 1\n\nquit\n\n"
        "Words you tried that were incorrect: 1\n\nit\n\n"
        "Number of words the computer found that you could have listed: 2\n\nquite tie\n\n"
        "Play again? \n"
    )


def test_no_line_has_more_than_ten_words(boggle):
    missed = boggle("--board", "PERS/LATG/SINE/TERS").out.split("listed:")[1]
    assert max(len(line.split()) for line in missed.splitlines()) == 10


@pytest.mark.parametrize(("yes", "no"), [("y", "N"), ("Y", "n"), (" YES ", "No")])
def test_it_asks_until_the_answer_is_yes_or_no(boggle, yes, no):
    _, out, _ = boggle("--board", BOARD, typed=f"zz\nmaybe\n\n{yes}\nzz\n{no}\nunread\n")
    assert out.count("Generated Board:") == 2
    assert out.count("Play again?") == 4
    assert out.count("H A H I\nV W O S") == 1


def test_an_escape_sequence_is_printed_as_text(boggle):
    out = boggle("--board", BOARD, typed="\x1b[31mred [/]\n").out
    assert "\\x1b[31mred [/]" in out
    assert "\x1b" not in out


def test_a_board_of_nothing_but_x_says_so(boggle):
    assert "This board has no words." in boggle("--board", "X" * 16, "--mode", "classic").out


def test_it_ignores_saved_choices_and_takes_flags(boggle):
    store = Store()
    store.save_settings({"dice_set": "6x6", "mode": "rush"})
    store.close()
    assert re.match(r"Generated Board:\n(.+\n){4}Enter", boggle().out)
    assert re.match(
        r"Generated Board:\n(.+\n){5}Time left: 0:45", boggle("--size=5", "--time=45").out
    )


def test_words_after_the_deadline_do_not_score(monkeypatch, capsys):
    now = FakeTime()
    lines = iter([(1, "have\n"), (180, "shave\n"), (0, "n\n")])

    def read_line():
        seconds, line = next(lines)
        now.passes(seconds)
        return line

    monkeypatch.setattr("boggle_tui.lines.dialogue.read_line", read_line)
    word_game.play(make_game(BOARD, mode="classic", now=now).session, share=False)
    out = capsys.readouterr().out
    assert "Time is up. Too late: shave" in out
    assert "correctly: 1\n\nhave\n" in out


def test_it_speaks_up_at_the_deadline(boggle, monkeypatch):
    timer = Mock()
    timer.return_value.start = lambda: timer.call_args.args[1]()
    monkeypatch.setattr("boggle_tui.lines.dialogue.Timer", timer)
    assert "Time is up" not in boggle().out
    assert "Time is up. Press Enter." in boggle("--time=5000").out
    assert 4900 < timer.call_args.args[0] <= 5000


def test_friends_take_turns_and_end_in_the_reckoning(boggle):
    out = boggle("--board", BOARD, "--players", "A,B", typed="\nhave tip zz\n\nhave shave zz\n").out
    assert out.index("B's turn") < out.index("have")
    assert "A: 1 point\n\n(have) tip\n\nB: 2 points\n\n(have) shave\n\nB wins with 2 points." in out


def test_a_code_repeats_the_board_and_a_challenge_ends_in_the_reckoning(boggle):
    first = boggle("--size=5", "--min-length=3", "--share", "--seed=1").out
    board, words = first.partition("Enter")[0], first.split("listed:")[1].split()[1:3]
    assert "Code:" not in boggle("--seed=1").out
    code = re.search("^Code: (.+)", first, re.MULTILINE)[1]
    second = boggle("--code", *code.lower().split("-"), "--share", typed=" ".join(words)).out
    assert second.startswith(board)
    challenge = re.search("^Challenge: (.+)", second, re.MULTILINE)[1]
    assert (
        f"({words[0]}) {words[1]}\n\nChallenger wins"
        in boggle("--code", challenge, typed=words[0]).out
    )


def test_the_daily_is_the_board_that_shake_prints(boggle):
    board = boggle("shake", "--date", "2024-02-29").out.strip()
    _, out, err = boggle("daily", "--date", "2024-02-29", "--size", "6")
    assert "/".join(out.splitlines()[1:5]).replace(" ", "") == board
    assert "boggle-tui daily 2024-02-29" in out
    assert "--size is ignored" in err


def test_the_drill_says_what_it_planted(boggle):
    assert "no missed words to drill yet" in boggle("drill").out
    assert re.search(r"Caught 0 of [2-5] planted\. Not caught: \w+", boggle("drill").out)


def test_it_says_once_that_it_cannot_save(boggle, home):
    home.write_text("")
    status, _, err = boggle(typed="zz\ny\nzz\n")
    assert status == 0
    assert err.count("Can't save") == 1


def test_a_round_cut_off_by_a_closed_pipe_goes_into_the_history(monkeypatch):
    monkeypatch.setattr(
        "boggle_tui.lines.dialogue.read_line", Mock(side_effect=["have\n", BrokenPipeError])
    )
    game = make_game(BOARD)
    with pytest.raises(BrokenPipeError):
        word_game.play(game.session, share=False)
    game.store.wait_for_writes()
    assert [summary.found for summary in Store().summaries()] == [1]
