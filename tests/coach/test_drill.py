from random import Random

from boggle_tui.coach.drill import Drill
from boggle_tui.coach.frequency import Frequency
from boggle_tui.engine import load_dice
from boggle_tui.play.players import Player
from tests.helpers import make_round

WORDS = "tip tie see have shoe shave sweet shaves"


def played(guesses="", words=WORDS, **fields):
    return make_round(words=words, guesses=guesses, **fields)


def wanted(rounds, usable=lambda word: True, seed=0):
    return Drill(rounds).words_to_plant(usable, Frequency(load_dice()).of, Random(seed))


def rounds_until_wanted(rounds, word):
    return next(
        gap for gap in range(1, 100) if word in wanted(rounds + [played(words="zzz")] * (gap - 1))
    )


def test_it_mixes_lengths_and_prefers_words_that_turn_up():
    words = wanted([played()] * 3)
    assert list(map(len, words[:4])) == [5, 6, 4, 3]
    assert words.index("sweet") < words.index("shave")
    assert words.index("see") < words.index("tip")


def test_only_usable_words_that_are_still_missed_are_wanted():
    hinted = played("tip tie")
    hinted.player.hints["tip"] = 2
    friends = played(words="weep", players=[Player("A"), Player("B")])
    assert sorted(wanted([played(), hinted, friends], lambda word: len(word) == 3)) == [
        "see",
        "tip",
    ]


def test_a_planted_word_that_escaped_rests_before_it_returns():
    assert rounds_until_wanted([played(planted=("tip",))], "tip") == 3


def test_a_caught_word_returns_at_growing_intervals_until_it_is_known():
    catch = played("tip", planted=("tip",))
    gaps = [rounds_until_wanted([played()] + [catch] * count, "tip") for count in range(1, 5)]
    assert gaps == [4, 10, 25, 60]
    assert "tip" not in wanted([catch] * 5 + [played(words="zzz")] * 100)
    assert rounds_until_wanted([catch] * 3 + [played(planted=("tip",))], "tip") == 3


def test_letters_that_were_just_planted_give_way_to_others_and_then_return():
    missed, other = played(words="see tip"), played(words="zzz")
    drill = played(words="zzz", planted=("tees", "sees", "eases"))
    assert wanted([missed]) == ["see", "tip"]
    assert wanted([missed, drill]) == ["tip", "see"]
    assert wanted([missed, drill] + [other] * 20) == ["see", "tip"]
