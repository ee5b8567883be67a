from datetime import timedelta

import pytest

from boggle_tui.boards.daily import daily_tray
from boggle_tui.coach.habits import ENDINGS
from boggle_tui.coach.summary import summarise
from boggle_tui.engine import parse_board, trace
from boggle_tui.language.english import ENGLISH
from boggle_tui.play.modes import Rules
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.session.request import Request
from boggle_tui.text.contests import refusals_note
from tests.helpers import BOARD, NOON, make_game, play, some_words, start

TODAY = NOON.date()


def test_the_last_step_of_the_shake_is_the_board_that_is_played():
    for request in (Request(), Request.daily(TODAY)):
        round, steps, _ = make_game(request=request).deal()
        assert len(steps) >= 500
        assert steps[-1].tray == round.tray


def test_each_run_differs_and_a_seed_repeats_one_with_its_rivals():
    assert make_game().deal().round.tray != make_game().deal().round.tray
    first, second = (make_game(seed=0, rival_1="keen").deal().round for _ in range(2))
    assert first.tray == second.tray
    assert first.players == second.players
    assert first.tray == make_game(seed=0).deal().round.tray


def test_a_given_board_has_no_shake_and_a_fresh_one_follows():
    game = make_game(BOARD)
    given, fresh = game.deal(), game.session.deal()
    assert str(given.round.tray) == BOARD
    assert given.steps == ()
    assert fresh.round.tray != given.round.tray


def test_a_board_played_a_second_time_sets_no_record():
    game = make_game()
    first = play(game, some_words(1))
    again = play(game._replace(request=Request.replay(first)), some_words(5))
    assert summarise(first).ranked is True
    assert summarise(again).ranked is False
    assert not game.session.history.records_set_by(again)


def test_a_replay_keeps_the_words_that_the_round_had():
    first = play(make_game(BOARD, words="tip have"))
    assert play(make_game(request=Request.replay(first))).answers == first.answers


def test_rivals_never_see_the_players_words():
    silent = play(make_game(BOARD, seed=1, rival_1="keen"))
    busy = play(make_game(BOARD, seed=1, rival_1="keen"), some_words(30))
    assert silent.players[1] == busy.players[1]
    assert silent.players[1].found


def test_rivals_of_one_level_have_names_of_their_own():
    round = make_game(rival_1="keen", rival_3="keen", players=("Keen", "B")).deal().round
    assert [player.name for player in round.players] == ["Keen", "B", "Keen 2", "Keen 3"]


def test_a_challenges_words_are_checked_again():
    sent = ("have", "have", "zymurgy", "\x1b[2J", "he")
    request = Request("code", parse_board(BOARD), Rules(), challenge=sent)
    round = play(make_game(request=request), "shave")
    assert [player.found for player in round.players] == [["shave"], ["have"]]
    assert refusals_note(Reckoning(round)) == "Refused 3 words of the challenge."


def test_the_daily_ignores_the_choices_and_only_its_first_try_counts():
    def daily(**choices):
        return play(make_game(request=Request.daily(TODAY), **choices), some_words(2))

    first, second = daily(dice_set="6x6", mode="rush", density="rich"), daily()
    assert first.tray == second.tray == daily_tray(TODAY)
    assert first.rules == Rules("classic", 180, 3)
    assert first.origin == "daily"
    assert second.origin == "replay"


def test_leaving_the_daily_does_not_earn_a_new_first_try():
    game = make_game(request=Request.daily(TODAY))
    round, turn = start(game)
    game.store.now.passes(100)
    turn.set_in_view(False)
    game.store.close()
    again = make_game(request=Request.daily(TODAY)).deal().round
    assert again.id == round.id
    assert again.time_left == 80


def test_a_streak_counts_boards_played_on_their_day():
    for days_ago in (4, 3, 2, 0):
        then = NOON - timedelta(days=days_ago)
        play(make_game(request=Request.daily(then.date()), at=then))
    play(make_game(request=Request.daily(TODAY - timedelta(days=1))))
    assert make_game().session.history.streaks(ENGLISH) == (1, 3)


def test_the_daily_summary_spoils_nothing():
    game = make_game(request=Request.daily(TODAY))
    round = play(game, some_words(10))
    summary = game.session.history.daily_summary(round)
    assert f"daily {TODAY}\n{round.player.score}/" in summary
    assert summary.endswith("Streak: 1 day")
    assert not set(summary.lower().split()) & set(round.player.found)


def test_the_drill_plants_missed_words_and_caught_ones_come_up_less():
    for _ in range(6):
        missed = play(make_game(BOARD)).answers.common
    game = make_game(request=Request("drill"), seed=1)
    first = play(game, lambda round: round.planted)
    assert len(first.planted) >= 3
    assert all(word in missed and trace(first.tray, word) for word in first.planted)
    later = [play(game) for _ in range(2)]
    assert all(round.planted and not set(round.planted) & set(first.planted) for round in later)


def test_a_drill_with_no_history_deals_an_ordinary_board():
    assert make_game(request=Request("drill")).deal().round.origin == "shaken"


@pytest.mark.parametrize(("guesses", "kept"), [("have", 1), ("", 0)])
def test_an_abandoned_round_goes_into_the_history_if_it_has_a_guess(guesses, kept):
    game = make_game(BOARD)
    round, _ = start(game, guesses)
    game.session.abandon(round)
    assert len(game.store.summaries()) == kept
    assert game.store.claim_unfinished() is None


def test_only_the_choice_that_moved_is_remembered():
    game = make_game(mode="rush")
    game.session.step_choice("dice_set", -1)
    assert game.store.settings() == {"dice_set": "6x6"}


def test_a_new_round_does_not_use_up_a_paused_daily():
    game, elsewhere = make_game(request=Request.daily(TODAY)), make_game()
    assert game.session.daily_try(TODAY) == "first"
    round, _ = start(game, "xyz")
    assert elsewhere.session.daily_try(TODAY) == "replay"
    game.session.abandon(round)
    game.store.release()
    game.store.wait_for_writes()
    assert elsewhere.session.daily_try(TODAY).player.incorrect == ["xyz"]


def test_the_drill_deals_boards_that_reward_the_neglected_habit():
    def endings(rounds):
        return sum(ENDINGS.points_on(round.answers.common, round.language) for round in rounds)

    play(make_game(BOARD), "shave weep pie show")
    drill, ordinary = make_game(request=Request("drill"), seed=2), make_game(seed=2)
    drills = [drill.deal().round for _ in range(6)]
    assert endings(drills) > 1.5 * endings([ordinary.deal().round for _ in range(6)])
    assert all(len(set(map(len, round.planted))) > 1 for round in drills)
