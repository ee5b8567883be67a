import codecs

from hypothesis import given
from hypothesis import strategies as st

from boggle_tui.play.grades import Grade
from boggle_tui.play.hints import take_hint
from boggle_tui.play.review import Review
from boggle_tui.play.verdicts import Verdict
from tests.helpers import make_game, make_round, shipped

UNLISTED = codecs.decode("fuvg", "rot13")


def review_of(round):
    return Review(round, round.player)


@given(st.data())
def test_found_and_missed_make_up_the_common_total(data):
    round = make_round()
    answers = round.answers
    for word in data.draw(st.lists(st.sampled_from(sorted(answers.common | answers.rare)))):
        round.submit(word)
    review = review_of(round)
    assert sorted([*answers.common.intersection(review.found), *review.missed]) == sorted(
        answers.common
    )


def test_the_score_the_grade_and_the_best_words():
    review = review_of(make_round(words="tip have shave shaves", guesses="tip shave"))
    assert review.score == 3
    assert review.total == 7
    assert review.grade == Grade.GREAT
    assert review.best_found == "shave"
    assert review.best_missed == "shaves"
    assert review.by_length() == {3: (1, 1), 4: (0, 1), 5: (1, 1), 6: (0, 1)}


def test_rare_words_are_a_bonus_and_never_make_a_round_perfect():
    round = make_round()
    total = review_of(round).total
    for word in round.answers.rare | (round.answers.common - {"tip"}):
        round.submit(word)
    review = review_of(round)
    assert review.score > review.total == total
    assert review.share == (total - 1) / total
    assert review.grade == Grade.MASTER
    round.submit("tip")
    assert review_of(round).grade == Grade.PERFECT


def test_a_board_with_no_words_divides_by_nothing():
    round = make_round("XXXX/XXXX/XXXX/XXXX")
    assert review_of(round).share == 0
    assert review_of(round).best_missed is None


def test_rare_words_alone_earn_no_grade():
    round = make_round()
    for word in round.answers.rare:
        round.submit(word)
    review = review_of(round)
    assert review.points == 0
    assert review.share == 0
    assert review.grade == Grade.WARMING_UP
    assert review.bonus == review.score > 50


def test_near_misses_are_endings_and_extensions_of_a_found_word():
    words = "have shave shaves haves wave tip pit sweep weep weeps"
    review = review_of(make_round(words=words, guesses="shave tip weep"))
    assert review.near_misses == {"shaves": "shave", "sweep": "weep", "weeps": "weep"}


def test_an_adult_word_scores_and_is_never_brought_up():
    word = codecs.decode("cravf", "rot13")
    game = make_game(f"{word}/TARED", rival_1="champion", seed=0)
    rounds = [game.deal().round for _ in range(30)]
    assert all(word not in review_of(one).missed + review_of(one).rare_missed for one in rounds)
    assert all(word not in one.players[1].guesses for one in rounds)
    assert rounds[0].submit(word).points == 2


def test_an_unlisted_word_is_accepted_and_never_offered():
    round = make_round(f"{UNLISTED}/XXXX")
    assert UNLISTED not in review_of(round).missed + review_of(round).rare_missed
    while round.unfound:
        take_hint(round, shipped().everyday)
        round.submit(list(round.player.hints)[-1])
    assert UNLISTED not in round.player.hints
    assert round.submit(UNLISTED).verdict is Verdict.FOUND
    assert review_of(round).best_found != UNLISTED


def test_a_planted_word_found_by_a_hint_is_not_caught():
    round = make_round(guesses="tip have", planted=("tip", "have", "shave"))
    round.player.hints["have"] = 1
    assert review_of(round).planted_found == ["tip"]
    assert review_of(round).planted_missed == ["have", "shave"]
