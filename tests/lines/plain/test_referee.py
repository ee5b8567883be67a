from boggle_tui.store.store import Store
from tests.helpers import BOARD


def test_a_match_refereed_with_disputes(boggle):
    lines = [
        "Red",
        "Red, Blue",
        "ABC/DE",
        BOARD,
        "shave tip vwos zz",
        "tip have hit zz",
        "vwos shave hit",
        "",
    ]
    lines += ["TIP/XXS", "tips zz", "zz", "", "never read"]
    status, out, err = boggle("referee", "--rounds=2", typed="\n".join(lines))
    assert status == 0
    assert err.count("\n") == 2
    assert "hit: dice not adjacent" in out
    assert [
        line
        for line in out.splitlines()
        if line.startswith(("Red le", "Red and Blue are", "Red wins the"))
    ] == [
        "Red leads after 1 of 2: Red 2, Blue 1",
        "Red and Blue are level after 1 of 2: Red 1, Blue 1",
        "Red wins the match: Red 2, Blue 1",
    ]


def test_a_match_needs_an_opponent_and_is_reported_in_plain_mode(boggle):
    status, _, err = boggle("--rounds=2")
    assert status == 2
    assert err == "boggle-tui: a match needs somebody to play against: add --players or --rival\n"
    assert "Keen wins the match: Keen " in boggle("--to=1", "--rival=keen").out


def refereed(boggle, *lines):
    arguments = ("referee", "--players=Red,Mary Ann", f"--board={BOARD}")
    status, out, _ = boggle(*arguments, typed="\n".join(lines))
    assert status == 0
    return out


def test_an_earlier_list_is_corrected_during_entry(boggle):
    out = refereed(
        boggle, "shave tip xyz zz", "tip", "?back", "?remove TIP sweep", "have zz", "hose zz"
    )
    assert "Red has 2 words: shave, tip.\nRefused: xyz.\n" in out
    assert "tip: taken off Red's list\nsweep: not on Red's list\n" in out
    assert out.count("Mary Ann's words, then ZZ:") == 2
    assert "Red: 3 points\n\nshave have\n\nMary Ann: 2 points\n\ntip hose\n" in out


def test_a_list_is_corrected_in_the_reckoning_and_a_struck_word_stays_struck(boggle):
    out = refereed(boggle, "shave tip zz", "zz", "tip", "?list mary ann", "tip shaves zz")
    assert "tip: struck by the referee" in out
    assert "Mary Ann wins with 3 points" in out
    (stored,) = Store().finished_rounds()
    assert stored.players[1].found == ["shaves"]


def test_a_correction_that_cannot_be_made_says_why(boggle):
    out = refereed(boggle, "?back", "?list Mary Ann", "?remove", "zz", "zz", "?remove tip")
    assert "This is the first list." in out
    assert "Name one of the lists so far: Red." in out
    assert "Name the word" in out
    assert "Open a list first" in out


def test_any_other_line_with_a_question_mark_is_still_words(boggle):
    assert "Red: 2 points" in refereed(boggle, "?what shave zz")
