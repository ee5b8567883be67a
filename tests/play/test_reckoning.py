import pytest

from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.verdicts import Verdict
from tests.helpers import make_round
from tests.play.test_review import UNLISTED


def reckon(board="HAHI/VWOS/EESE/TIPW", **lists):
    players = [
        Player(name, guesses=dict.fromkeys(words.split(), Verdict.FOUND))
        for name, words in lists.items()
    ]
    return Reckoning(make_round(board, players=players))


def test_a_word_that_two_wrote_scores_for_nobody():
    reckoning = reckon(You="shaves tip", A="shaves have", B="shave tip see")
    assert reckoning.shared == {"shaves", "tip"}
    assert list(map(reckoning.points, reckoning.round.players)) == [0, 1, 3]


@pytest.mark.parametrize(("yours", "outcome"), [("shave", "won"), ("tip", "drew"), ("", "lost")])
def test_the_outcome(yours, outcome):
    assert reckon(You=yours, Keen="have").outcome == outcome


def test_an_incorrect_guess_strikes_out_nothing():
    reckoning = reckon(You="have", A="")
    reckoning.round.players[1].guesses["have"] = Verdict.NOT_IN_LIST
    assert Reckoning(reckoning.round).shared == set()


def test_an_unlisted_word_is_masked():
    assert reckon(f"{UNLISTED}/XXXX", You="", A=UNLISTED).shown(UNLISTED) == "••••"
