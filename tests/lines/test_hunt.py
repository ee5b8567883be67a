import io
import json
import re

import pytest

from boggle_tui.coach.progress import Record
from boggle_tui.lines.plain.word_game import play as play_plain
from boggle_tui.lines.spoken.conversation import converse
from boggle_tui.session.request import Request
from boggle_tui.store.store import Store
from tests.helpers import BOARD, FakeTime, make_game

TYPED = "weep\nhave hose\n?left\nshave\nshaves\n"


@pytest.fixture
def hunt(boggle, tmp_path):
    (words := tmp_path / "words.txt").write_text("have\nhose\nweep\nshave\nshaves\n")
    given = ("--mode=hunt", "--board", BOARD, "--words", str(words))
    return lambda *more, typed: boggle(*given, *more, typed=typed).out


def test_plain_prints_the_dice_in_use_and_ends_on_the_last_word(hunt):
    out = hunt("--plain", typed=TYPED.replace("?left\n", ""))
    assert "5 words left: 3 of 4 letters, 1 of 5 letters, 1 of 6 letters." in out
    assert ".  A  H  .\nV  .  .  S2\nE  E  S  .\n.  .  .  .\n" in out
    assert re.search(r"every common word! All 5 words in 0:0\d, with no hints\.", out)


def test_by_ear_it_tells_of_spent_dice_and_of_where_words_start(hunt):
    said = hunt("--screen-reader", typed=TYPED).splitlines()
    assert "No word is left through P in row 4, column 3." in said
    assert "From S in row 2, column 4: 2 words." in said
    assert "You found every common word!" in said
    assert said[-1] == "Play again? Yes or no."


def test_a_hunt_travels_in_a_code(boggle):
    code = re.search("Code: (.+)", boggle("--mode=hunt", "--seed=1", "--share").out)[1]
    boggle("--code", code)
    sent, received = json.loads(boggle("history", "--json").out)
    assert received["mode"] == "hunt"
    assert received["board"] == sent["board"]


def test_by_ear_a_hunt_is_kept_through_other_games(boggle):
    first = boggle("--screen-reader", typed="?hunt\nxyzzy\n?mode rush\n?new\nzz\nn\n").out
    assert "The hunt is kept." in first
    assert "unfinished" not in boggle("--screen-reader", typed="zz\nn\n").out
    later = boggle("--screen-reader", typed="?hunt\nzz\n?incorrect\n").out
    assert "This is your unfinished hunt." in later
    assert "xyzzy" in later


@pytest.mark.parametrize("flag", ["--rival=keen", "--time=60"])
def test_a_hunt_has_no_rival_and_no_clock(boggle, flag):
    status, _, err = boggle("--mode=hunt", flag)
    assert status == 2
    assert "--mode hunt" in err


def test_the_record_goes_to_the_complete_hunt_with_fewest_hints_and_then_least_time():
    now = FakeTime()
    session = make_game(mode="hunt", now=now).session

    def sets_record(hints, seconds, *, complete=True):
        round = session.deal().round
        turn = session.start_turn(round)
        turn.set_in_view(True)
        now.passes(seconds)
        for _ in range(hints):
            turn.take_hint()
        turn.submit(sorted(round.answers.common)[not complete :])
        session.end_turn(round)
        return session.history.records_set_by(round) == [Record.BEST_HUNT]

    assert not sets_record(2, 100)
    assert not sets_record(0, 10, complete=False)
    assert sets_record(1, 900)
    assert not sets_record(2, 20)
    assert sets_record(1, 800)


@pytest.mark.parametrize(("front_end", "start"), [(play_plain, ""), (converse, "y\n\n")])
def test_a_dailys_overtime_is_offered_at_a_terminal(monkeypatch, capsys, front_end, start):
    game = make_game(request=Request.daily())
    word = min(make_game(request=Request.daily()).deal().round.answers.common)

    class Keyboard(io.StringIO):
        def isatty(self):
            return True

        def readline(self, limit):
            line = super().readline(limit)
            game.store.now.passes(200 * (line == "late\n"))
            return line

    monkeypatch.setattr("sys.stdin", Keyboard(f"{start}late\ny\n{word}\nzz\nn\n"))
    front_end(game.session, share=False)
    game.store.close()
    left = re.findall(r"(\d+) (?:words left|to go)", capsys.readouterr().out)
    assert int(left[1]) == int(left[0]) - 1
    assert [summary.found for summary in Store().summaries()] == [0]
