import csv
import io
import json

from tests.helpers import BOARD, make_game, play, some_words


def test_an_empty_history(boggle):
    assert boggle("history").out == "No rounds yet.\n"
    assert json.loads(boggle("history", "--json").out) == []


def test_json_lists_rounds_with_their_words(boggle):
    boggle("--board", BOARD, "--rival=champion", "--mode=rush", "--seed=1", typed="shave xyz")
    (round,) = json.loads(boggle("history", "--json").out)
    assert (round["board"], round["mode"], round["score"]) == (BOARD, "rush", 2)
    assert (round["found"], round["incorrect"]) == (["shave"], ["xyz"])
    assert (round["outcome"], round["winners"]) == ("lost", ["Champion"])


def test_no_cell_of_the_csv_is_a_formula(boggle):
    typed = '\n=cmd|x a;=1 "q" zz\n\n'
    boggle("--board", BOARD, "--players", "@a,+b", typed=typed)
    out = boggle("history", "--csv").out
    (row,) = csv.DictReader(io.StringIO(out))
    assert (row["incorrect"], row["winners"]) == ("'=cmd|x a;'=1 \"q\"", "'@a +b")


def test_the_text_has_the_rounds_the_trend_and_the_records(boggle):
    round = play(make_game(rival_1="champion"), some_words(1))
    out = boggle("history").out
    assert str(round.tray) in out
    assert "Share of points, oldest first:" in out
    assert "won 0, drew 0, lost 1" in out
    assert out.splitlines()[-1].split()[:4] == ["4x4", "relaxed", "1", str(round.player.score)]


def test_a_history_that_cannot_be_read_is_an_error_and_not_an_empty_list(boggle, home):
    home.write_text("")
    status, out, err = boggle("history", "--json")
    assert (status, out) == (2, "")
    assert "can't read the history" in err
