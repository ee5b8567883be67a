from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from boggle_tui.coach.rating import HIGHEST, ROUNDS_RATED, Trend, _usual_points, placing, rating
from boggle_tui.coach.summary import summarise
from boggle_tui.play.modes import Rules
from boggle_tui.play.players import Player
from boggle_tui.play.rivals import LEVELS, rival_words
from boggle_tui.play.verdicts import Verdict
from tests.helpers import make_game, make_round, shipped

CLASSIC = Rules("classic", 180)


@pytest.mark.parametrize("dice_set", ["4x4", "5x5"])
def test_a_rivals_own_rounds_settle_on_its_level_within_ten(dice_set, monkeypatch):
    game, rng = make_game(seed=7, mode="classic", dice_set=dice_set), Random(7)
    rounds = [game.deal().round for _ in range(10)]

    # The four players of a board are all measured against the same trials.
    usual = {(it, one.id): _usual_points(it, one, shipped()) for it in LEVELS for one in rounds}
    monkeypatch.setattr(
        "boggle_tui.coach.rating._usual_points", lambda level, round, _: usual[level, round.id]
    )

    def placed(level, round):
        words = dict(
            rival_words(level, round.answers, shipped(), round.rules, len(round.tray.faces), rng)
        )
        return placing(
            replace(round, players=[Player(guesses=dict.fromkeys(words, Verdict.FOUND))]), shipped()
        )

    bounds = [rating([placed(level, round) for round in rounds]).bounds for level in LEVELS]
    assert bounds == [(level, level) for level in LEVELS]


def test_it_is_smoothed_and_has_a_trend():
    assert 1 < rating([1] * 10 + [4]).history[-1] < 1.6
    trends = [
        rating(placings).trend for placings in ([1, 2], [1] * 5 + [3] * 3, [2] * 8, [3] * 5 + [1])
    ]
    assert trends == [None, Trend.RISING, Trend.STEADY, Trend.FALLING]
    assert rating([]) is None


def test_rare_and_accepted_words_move_no_placing():
    plain, extra = (make_round(rules=CLASSIC, guesses=it) for it in ("shave", "shave wos vwos"))
    extra.rule_on("vwos", accepted=True)
    assert 0 < placing(plain, shipped()) == placing(extra, shipped())


def test_a_round_too_short_to_tell_the_levels_apart_has_no_placing():
    assert placing(make_round(rules=Rules("classic", 3), guesses="shave"), shipped()) is None


@pytest.mark.parametrize(
    ("fields", "rated"),
    [
        ({"origin": "live"}, False),
        ({}, True),
        ({"origin": "code"}, True),
        ({"rules": Rules()}, False),
        ({"guesses": ""}, False),
        ({"origin": "replay"}, False),
        ({"origin": "drill"}, False),
        ({"players": [Player(hints={"tip": 1})]}, False),
        ({"players": [Player("A"), Player("B")]}, False),
    ],
)
def test_only_timed_and_unaided_rounds_are_rated(fields, rated):
    assert summarise(make_round(**{"rules": CLASSIC, "guesses": "tip", **fields})).rated is rated


def test_no_round_moves_the_rating_by_more_than_half_a_level():
    rng = Random(1)
    for _ in range(100):
        swing = rng.choice([0.05, 0.2, 0.5])
        placings = [rng.uniform(0, HIGHEST)]
        for _ in range(45):
            extreme = rng.choice([0, HIGHEST])
            placings.append(extreme if rng.random() < swing else placings[-1])
        shown = [rating(placings[:end][-ROUNDS_RATED:]).history[-1] for end in range(1, 47)]
        assert max(abs(after - before) for before, after in pairwise(shown)) <= 0.5 + 1e-9
