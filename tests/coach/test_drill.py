from collections import Counter
from random import Random

from boggle_tui.coach.drill import weak_words, words_to_plant
from boggle_tui.play.players import Player
from tests.helpers import make_round


def rounds(*guesses):
    return [make_round(words="tip have see", guesses=typed) for typed in guesses]


def test_a_miss_adds_need_and_a_catch_takes_most_of_it():
    need = weak_words(rounds("see", "see", "see", "see", "see have"))
    assert need == {"tip": 5, "have": 1}


def test_a_hinted_word_is_still_missed_and_friends_rounds_are_left_out():
    (hinted,) = rounds("tip have see")
    hinted.player.hints["tip"] = 2
    friends = make_round(words="have", players=[Player("A"), Player("B")])
    assert weak_words([hinted, friends]) == {"tip": 1}


def test_the_neediest_usable_word_comes_first_most_often():
    need = {"tip": 5, "have": 4, "see": 1, "unusable": 99}
    usable = {"tip", "have", "see"}.__contains__
    firsts = Counter(words_to_plant(need, usable, Random(seed))[0] for seed in range(100))
    assert [word for word, _ in firsts.most_common()] == ["tip", "have"]
