"""The flow of rounds, which is the same under every front end."""

from datetime import timedelta

import pytest

from boggle_tui.engine import InputError, parse_board
from boggle_tui.play.match import Goal
from boggle_tui.play.modes import Rules
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.session.request import DRILL, ORDINARY, Request
from tests.helpers import BOARD, NOON, make_game, play, start

FRIENDS = ("A", "B")
GIVEN = Request.chosen(parse_board(BOARD))


def only_a_scores(round):
    return [min(round.answers.common, key=len)] if round.turn == 0 else []


def quit_during_a_round(guesses="xyz", **options):
    game = make_game(**options)
    round, _ = start(game, guesses)
    game.store.close()
    return round


def resumed(**options):
    """A new run that has taken up what was left off, and that round."""
    game = make_game(resumes=True, **options)
    left_off = game.session.left_off()
    game.session.resume(left_off)
    return game, left_off


@pytest.mark.parametrize(
    ("first", "following"), [(GIVEN, ORDINARY), (Request.daily(), ORDINARY), (DRILL, DRILL)]
)
def test_only_a_drill_is_followed_by_another_of_its_kind(first, following):
    session = make_game(request=first).session
    assert session.next_request == first
    session.deal()
    assert session.next_request == following


def test_a_round_is_finished_and_saved_after_the_last_persons_turn():
    game = make_game(BOARD, players=FRIENDS)
    round, turn = start(game, "tip")
    assert turn.name == "A"
    game.session.end_turn(round)
    assert game.session.last_finished is None
    assert game.session.start_turn(round).name == "B"
    game.session.end_turn(round)
    assert game.session.last_finished is round
    assert [summary.winners for summary in game.session.history.summaries()] == [["A"]]


def test_a_code_of_tomorrows_daily_is_refused_and_changes_nothing():
    session = make_game(BOARD).session
    with pytest.raises(InputError, match="keep it until that day"):
        session.deal(Request("code", GIVEN.tray, Rules(), NOON.date() + timedelta(days=1)))
    assert session.next_request == GIVEN


def test_an_unfinished_round_is_offered_only_to_a_run_that_resumes():
    assert make_game(resumes=True).session.left_off() is None
    round = quit_during_a_round()
    assert make_game().session.left_off() is None
    offered = make_game(resumes=True).session.left_off()
    assert offered.id == round.id
    assert offered.me.incorrect == ["xyz"]


def test_an_offered_round_is_kept_from_other_runs_until_it_is_released():
    round = quit_during_a_round()
    first, second = make_game(resumes=True), make_game(resumes=True)
    assert first.session.left_off().id == round.id
    assert second.session.left_off() is None
    first.session.release()
    first.store.wait_for_writes()
    assert second.session.left_off().id == round.id


def test_a_resumed_round_passes_on_its_language_size_rules_and_rivals_for_one_run():
    rules = {"mode": "rush", "timer": "77", "min_length": 5}
    quit_during_a_round(
        language="fr", dice_set="5x5", rival_1="keen", rival_2="keen", rival_3="novice", **rules
    )
    game, _ = resumed()
    following = game.session.deal().round
    assert following.language.code == "fr"
    assert len(following.tray.faces) == 25
    assert following.rules == Rules("rush", 77, 5)
    assert [player.level for player in following.players] == ["", "keen", "keen", "novice"]
    assert game.store.settings() == {}


def test_a_resumed_code_leaves_the_players_own_size_and_rules():
    quit_during_a_round(request=Request("code", GIVEN.tray, Rules("rush", 30)))
    game, _ = resumed(dice_set="5x5")
    assert game.session.deal().round.rules == Rules("relaxed", None, 4)


def test_a_resumed_drill_is_followed_by_a_drill():
    play(make_game(BOARD))
    quit_during_a_round(request=DRILL, seed=1)
    game, _ = resumed()
    assert game.session.deal().round.planted


@pytest.mark.parametrize(("guesses", "kept"), [("xyz", 1), ("", 0)])
def test_a_declined_round_passes_on_nothing_and_is_kept_if_it_has_a_guess(guesses, kept):
    quit_during_a_round(guesses, dice_set="5x5")
    game = make_game(resumes=True)
    game.session.decline(game.session.left_off())
    assert len(game.session.deal().round.tray.faces) == 16
    game.store.close()
    later = make_game(resumes=True).session
    assert later.left_off() is None
    assert len(later.history.summaries()) == kept


def test_rounds_with_the_same_players_add_up_but_a_replay_does_not():
    game = make_game(players=FRIENDS)
    first = play(game, only_a_scores)
    assert play(game._replace(request=Request.replay(first)), only_a_scores).match is None
    match = Reckoning(play(game, only_a_scores)).match
    assert match.played == 2
    assert match.totals == {"A": 2, "B": 0}
    game.session.set_players(("A", "C"))
    assert play(game).match.played == 0


def test_a_goal_ends_the_match_and_the_next_round_begins_another():
    game = make_game(rival_1="champion", goal=Goal(rounds=2))
    matches = [Reckoning(play(game)).match for _ in range(3)]
    assert [match.played for match in matches] == [1, 2, 1]
    assert [match.over for match in matches] == [False, True, False]
    assert [match.leaders for match in matches] == [["Champion"]] * 3


def test_a_match_survives_a_quit_between_rounds_in_a_shake_and_in_a_round():
    game = make_game(players=FRIENDS, goal=Goal(points=3), dice_set="5x5", mode="classic")
    play(game, only_a_scores)
    game.deal()
    game.store.close()

    bare, _ = resumed()
    second, _ = start(bare)
    assert second.match.totals == {"A": 1, "B": 0}
    assert second.tray.columns == 5
    assert second.rules.mode == "classic"
    bare.store.close()

    assert make_game(players=("A", "C"), goal=Goal(points=3)).session.left_off() is None
    same = make_game(players=FRIENDS, goal=Goal(points=3)).session
    assert same.left_off().id == second.id


@pytest.mark.parametrize("leave", [play, start])
def test_a_declined_match_is_not_offered_again_and_a_new_one_starts(leave):
    match = {"players": FRIENDS, "goal": Goal(rounds=3)}
    game = make_game(**match)
    play(game, only_a_scores)
    leave(game)
    game.store.close()
    same = make_game(**match).session
    same.decline(same.left_off())
    assert same.left_off() is None
    assert same.deal().round.match.played == 0


def test_the_referee_has_no_clock_and_no_rivals_and_its_rulings_reach_the_match():
    game = make_game(mode="rush", rival_1="keen", goal=Goal(rounds=2))
    game.session.start_refereeing(FRIENDS)
    assert game.session.needs_typed_board
    round = play(game._replace(request=GIVEN), lambda it: ["tip"] if it.turn else ["shave", "vwos"])
    assert round.refereed
    assert round.names == ["A", "B"]
    assert round.rules.seconds is None
    game.session.dispute(round, "vwos")
    game.session.dispute(round, "tip")
    assert game.session.deal(GIVEN).round.match.totals == {"A": 3, "B": 0}
    game.session.stop_refereeing()
    assert not game.session.needs_typed_board


def test_a_resumed_referee_asks_for_the_next_board():
    quit_during_a_round(request=GIVEN, players=FRIENDS, refereed=True)
    game, left_off = resumed()
    assert left_off.refereed
    assert game.session.needs_typed_board


def test_the_drill_plants_only_everyday_words_and_is_never_a_hunt():
    game = make_game(request=Request("drill"), mode="hunt", seed=1)
    play(make_game("TATE/NEER/SXXS"))
    for _ in range(3):
        round = play(game)
        assert round.planted
        assert set(round.planted) <= game.session.settings.vocabulary.everyday
        assert round.rules.mode == "relaxed"
