from random import Random

from boggle_tui.engine import trace
from boggle_tui.play.hunt import hunt_view
from boggle_tui.play.modes import standard_rules
from tests.helpers import BOARD, make_round

HUNT = standard_rules("hunt", 16)


def test_a_die_is_spent_exactly_when_no_word_that_is_left_can_use_it():
    round = make_round(BOARD, HUNT)
    for word in Random(1).sample(sorted(round.answers.common), len(round.answers.common)):
        assert not round.turn_is_over
        round.submit(word)
        used = {
            cell
            for cell in range(16)
            if any(trace(round.tray, left, through=cell) for left in round.unfound)
        }
        assert set(hunt_view(round).spent) == set(range(16)) - used
    assert round.turn_is_over


def test_starts_show_only_past_halfway_and_on_each_die_that_can_start_the_word():
    round = make_round("TOOT/SEAX", HUNT, words="toot toes seat stoa", guesses="toes seat")
    assert hunt_view(round).starts == ()
    round.submit("stoa")
    assert hunt_view(round).starts == (1, 0, 0, 1, 0, 0, 0, 0)


def test_the_list_has_a_gap_in_the_place_of_each_word_that_is_left():
    round = make_round(BOARD, HUNT, words="have hose weep shave", guesses="hose")
    assert hunt_view(round).by_length == {4: ["", "hose", ""], 5: [""]}


def test_a_board_with_no_words_waits_for_zz():
    assert not make_round("XX/XX", HUNT).turn_is_over
