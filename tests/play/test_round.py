import pytest

from boggle_tui.language.english import ENGLISH
from boggle_tui.play.modes import Rules, standard_rules
from boggle_tui.play.players import Player
from boggle_tui.play.verdicts import Verdict, split_words, until_stop
from tests.helpers import FakeTime, make_round

ALPHABET = "ABCD/EFGH/IJKL/MNOP"


@pytest.mark.parametrize(
    ("guess", "verdict"),
    [
        ("FAB", Verdict.FOUND),
        ("kNiFe", Verdict.FOUND),
        ("BABE", Verdict.DIE_REUSED),
        ("MINE", Verdict.NOT_ADJACENT),
        ("zoo", Verdict.MISSING_LETTER),
        ("abc", Verdict.NOT_IN_LIST),
        ("if", Verdict.TOO_SHORT),
        ("a" * 101, Verdict.TOO_LONG),
    ],
)
def test_each_guess_gets_its_verdict(guess, verdict):
    assert make_round(ALPHABET, words="fab knife babe mine zoo if").submit(guess).verdict is verdict


def test_qu_is_one_die_and_two_letters():
    round = make_round("QITE/XXXX", words="quite qit")
    assert round.submit("quite").points == 2
    assert round.submit("qit").verdict is Verdict.MISSING_LETTER


def test_a_repeat_is_not_incorrect_and_a_mistake_counts_once():
    round = make_round(guesses="have HAVE xyz XYZ he")
    assert round.submit("have").verdict is Verdict.REPEATED
    assert round.player.found == ["have"]
    assert round.player.incorrect == ["xyz", "he"]
    assert round.player.score == 1


def test_the_shortest_word_rules_the_verdict_and_the_totals():
    round = make_round("CATS/XXXX", Rules(min_length=4), words="cat cats")
    assert round.submit("cat").verdict is Verdict.TOO_SHORT
    assert round.answers.common == {"cats"}


@pytest.mark.parametrize("typed", ["cafe", "café", "CAFÉ", "cafe\u0301"])
def test_accents_fold_in_a_guess(typed):
    assert make_round("CAFE/XXXX", words="cafe").submit(typed) == ("cafe", Verdict.FOUND)


def test_a_letter_that_the_dice_carry_does_not_fold():
    round = make_round("ANO/XXX", words="ano año", language=ENGLISH.with_faces("ñ"))
    assert round.submit("año").verdict is Verdict.MISSING_LETTER


def test_control_characters_are_spelled_out():
    assert make_round().submit("\x1b[2Jx").word == "\\x1b[2jx"


def test_zz_stops_in_any_case():
    for stop in ("zz", "ZZ", "zZ", "Zz"):
        assert until_stop(split_words(f"cat, dog,bird {stop} more")) == (
            ["cat", "dog", "bird"],
            True,
        )
    assert until_stop(["z", "zzz", "buzz"]) == (["z", "zzz", "buzz"], False)


def test_the_standard_rules_follow_the_tray():
    assert [standard_rules("classic", side**2)[1:] for side in (4, 5, 6)] == [
        (180, 3),
        (180, 4),
        (240, 4),
    ]
    assert standard_rules("relaxed", 16).seconds is None
    assert standard_rules("rush", 36).seconds == 30


def test_a_guess_after_the_deadline_does_not_score():
    now = FakeTime()
    round = make_round(rules=Rules("classic", 60), now=now)
    now.passes(59.9)
    assert round.submit("have").points == 1
    now.passes(0.2)
    assert round.submit("shave").verdict is Verdict.TOO_LATE
    assert list(round.player.guesses) == ["have"]


def test_a_paused_clock_keeps_its_time():
    now = FakeTime()
    round = make_round(rules=Rules("classic", 60), now=now)
    now.passes(10)
    round.clock.pause()
    now.passes(3600)
    round.clock.start()
    now.passes(5)
    assert round.time_left == 45


def test_rush_adds_time_by_points_and_only_once():
    round = make_round(rules=standard_rules("rush", 16), guesses="shaves shaves xyz tip")
    assert round.time_left == 30 + 3 * (3 + 1)


def test_a_relaxed_round_never_runs_out():
    now = FakeTime()
    round = make_round(now=now)
    now.passes(10**6)
    assert round.submit("have").points == 1


def test_words_left_by_length_keeps_a_length_that_is_found_out():
    round = make_round(words="tip tie have shaves", guesses="have tip")
    assert round.left_by_length() == {3: 1, 4: 0, 6: 1}


def test_each_person_has_a_turn_and_a_fresh_clock():
    now = FakeTime()
    round = make_round(rules=Rules("classic", 60), now=now, players=[Player("A"), Player("B")])
    round.submit("have")
    now.passes(50)
    round.end_turn()
    now.passes(50)
    assert round.player.name == "B"
    assert round.time_left == 60
    assert round.finished is False
    assert round.submit("have").verdict is Verdict.FOUND
    round.end_turn()
    assert round.finished
