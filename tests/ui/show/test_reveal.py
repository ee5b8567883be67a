from dataclasses import replace
from random import Random

import pytest

from boggle_tui.engine import Step, trace
from boggle_tui.language.english import ENGLISH
from boggle_tui.play.clock import Clock, stopped_clock
from boggle_tui.play.match import Goal, Match
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.scoring import CLASSIC, FRIENDLY, TOGETHER
from boggle_tui.play.verdicts import Verdict
from boggle_tui.ui.screens.shaking.choreography import frames_ending_blank
from boggle_tui.ui.screens.show.cheering import Cheer, Cheers
from boggle_tui.ui.screens.show.headlines import round_headlines, team_totals
from boggle_tui.ui.screens.show.reveal import LONGEST_SECONDS, Reveal
from tests.live.rooms import ANSWERS, TRAY, dealt


def played(scoring=CLASSIC, **lists):
    players = [
        Player(name, "guest", dict.fromkeys(words.split(), Verdict.FOUND))
        for name, words in lists.items()
    ]
    return replace(dealt(), players=players, scoring=scoring)


def moments(round):
    return Reveal(round, lambda name: "#ffffff").moments()


def texts(phrases):
    return [phrase.text for phrase in phrases]


def test_shared_words_are_struck_out_and_the_sum_explains_the_loss():
    told = moments(played(Ann="plate pear tin", Bob="plate sing"))
    assert {it.text for moment in told for it in moment.words if it.struck} == {"PLATE"}
    assert [it.heading.text for it in told if "=" in it.heading.text] == ["3-2=1", "4-2=2"]


def test_each_leaders_best_word_that_scored_is_traced_and_the_winner_comes_last():
    told = moments(played(Ann="plate pear tin", Bob="plate sing"))
    turns = [it for it in told if it.note]
    assert [texts(it.caption) for it in turns] == [["Bob", "SING"], ["Ann", "PEAR"]]
    assert turns[1].picture.path == trace(TRAY, "pear")
    assert [bar.hidden for bar in turns[0].bars] == [True, False]
    assert [bar.points for bar in told[-1].bars] == [2, 1]


def test_it_ends_on_the_best_word_that_nobody_found():
    last = moments(played(Ann="strain", Bob="tin"))[-1]
    assert texts(last.caption) == ["Nobody found", "PLATE"]
    assert last.picture.path == trace(TRAY, "plate")


def test_a_player_who_found_nothing_is_not_put_on_show():
    told = moments(played(Ann="plate", Sam=""))
    assert {bar.name for it in told for bar in it.bars} == {"Ann"}
    assert "Sam" not in {text for it in told for text in texts(it.caption)}


@pytest.mark.parametrize(
    ("words", "elapsed", "said"),
    [
        ("tin", 180, "Time!"),
        ("tin", 60, "Round over"),
        (" ".join(ANSWERS.common), 60, "All found!"),
    ],
    ids=["time", "early", "every word"],
)
def test_the_reveal_opens_with_why_play_stopped(words, elapsed, said):
    round = replace(played(TOGETHER, Ann=words), clock=stopped_clock(elapsed))
    assert moments(round)[0].heading.text == said


@pytest.mark.parametrize(
    ("before", "said"),
    [
        (Match({}), ["Ann wins"]),
        (Match({}, 0, Goal(rounds=2)), ["Ann wins round 1"]),
        (Match({"Bob": 1}, 1, Goal(rounds=2)), ["Ann wins round 2", "Tie-break next!"]),
    ],
)
def test_a_rounds_winner_is_not_taken_for_the_matchs(before, said):
    round = replace(played(Ann="plate", Bob="tin"), match=before)
    lines = round_headlines(Reckoning(round), lambda name: "#ffffff")
    assert [it.whole for it in lines] == said


@pytest.mark.parametrize(
    ("before", "said"), [(Match({}), "Ann wins"), (Match({"Bob": 9}, 1, Goal(rounds=2)), "Round 2")]
)
def test_the_reveal_calls_nobody_the_winner_who_has_won_only_a_round(before, said):
    round = replace(played(Ann="plate", Bob="tin"), match=before)
    assert moments(round)[-1].heading.whole == said


def test_a_teachers_words_are_traced_with_their_numbers_of_finders():
    round = replace(played(Ann="tin", Bob="tin"), lesson_words={"tin": "tin", "pear": "pear"})
    _opening, tin, pear, *_ = moments(round)
    assert texts(pear.words) == ["TIN 2", "PEAR 0"]
    assert texts(tin.caption) == ["Found by", "2 players"]
    assert pear.picture.path == trace(TRAY, "pear")


def test_a_turkish_word_keeps_its_dot_on_english_screens():
    round = replace(played(Ann="tin"), language=ENGLISH.with_faces("ı"))
    assert ["Ann", "TİN"] in [texts(it.caption) for it in moments(round)]


def test_a_teams_match_ends_on_its_total():
    round = replace(played(TOGETHER, Ann="plate"), match=Match({"Everybody": 7}, 1, Goal(rounds=2)))
    assert texts(team_totals(Reckoning(round))) == ["This round: 2", "Match total: 9"]


def test_a_beginners_sum_shows_the_doubling():
    round = played(FRIENDLY, Ann="plate tin", Bob="plate")
    round.players[0].skill = "beginner"
    assert "3×2=6" in [it.heading.text for it in moments(round)]


def test_a_team_is_not_ranked_and_ends_on_its_grade():
    told = moments(played(TOGETHER, Ann="plate tin", Bob="strain"))
    assert not any(it.bars for it in told)
    assert texts(told[-1].words) == ["STRAIN", "PLATE", "TIN"]
    assert told[-1].heading.text == "Expert!"


@pytest.mark.parametrize("scoring", [CLASSIC, FRIENDLY, TOGETHER])
@pytest.mark.parametrize("count", [1, 2, 6, 30])
@pytest.mark.parametrize("words", ["", "nit lit", " ".join(sorted(ANSWERS.common))])
def test_any_round_is_told_in_time_and_with_no_offensive_word(scoring, count, words):
    told = moments(played(scoring, **{f"P{number}": words for number in range(count)}))
    assert sum(it.seconds for it in told) < LONGEST_SECONDS
    shown = {text for it in told for text in texts([*it.caption, *it.words])}
    assert not shown & ANSWERS.unlisted


def test_a_long_word_is_cheered_once():
    round, now = played(Ann="plate"), [0]
    round.clock = Clock(lambda: now[0])
    round.clock.start()
    cheers = Cheers(round)
    assert cheers.current() is None
    round.players[0].guesses["strain"] = Verdict.FOUND
    assert cheers.current() == Cheer(6, "Ann")
    now[0] = 4
    assert cheers.current() is None


def test_a_rooms_shake_has_every_step_and_never_the_last_faces():
    rng = Random(1)
    rattled = TRAY._replace(faces=("x",) * 16)
    steps = [
        Step(rattled if n < 450 else TRAY, tuple(rng.sample(range(16), 2))) for n in range(500)
    ]
    frames = list(frames_ending_blank(steps, rattled))
    assert {frame.number for frame in frames} == set(range(1, 501))
    assert {pose.face for frame in frames for pose in frame.poses} == {"x", ""}
    assert {pose.face for pose in frames[-1].poses} == {""}
