from boggle_tui.play.match import Goal
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.session.request import ORDINARY, Request
from tests.helpers import make_game, play, start

FRIENDS = {"players": ("A", "B")}


def only_a_scores(round):
    return [min(round.answers.common, key=len)] if round.turn == 0 else []


def test_rounds_with_the_same_players_add_up_but_a_replay_does_not():
    game = make_game(**FRIENDS)
    first = play(game, only_a_scores)
    replay = play(game._replace(request=Request.replay(first)), only_a_scores)
    reports = [
        Reckoning(round).match_report for round in (first, replay, play(game, only_a_scores))
    ]
    assert reports == ["", "", "A leads after 2 rounds: A 2, B 0"]
    game.session.settings.players = ("A", "C")
    assert play(game).match.played == 0


def test_a_goal_ends_the_match_and_the_next_round_begins_another():
    game = make_game(rival_1="champion", goal=Goal(rounds=2))
    reports = [Reckoning(play(game)).match_report for _ in range(3)]
    assert [report.partition(":")[0] for report in reports] == [
        "Champion leads after 1 of 2",
        "Champion wins the match",
        "Champion leads after 1 of 2",
    ]


def test_a_match_survives_a_quit_between_rounds_in_a_shake_and_in_a_round():
    game = make_game(**FRIENDS, goal=Goal(points=3), dice_set="5x5", mode="classic")
    play(game, only_a_scores)
    game.deal()
    game.store.close()

    bare = make_game()
    bare.session.resume(bare.session.left_off(anything=True))
    second, _ = start(bare)
    assert (second.match.totals, second.tray.columns, second.rules.mode) == (
        {"A": 1, "B": 0},
        5,
        "classic",
    )
    bare.store.close()

    assert (
        make_game(players=("A", "C"), goal=Goal(points=3)).session.left_off(anything=False) is None
    )
    same = make_game(**FRIENDS, goal=Goal(points=3))
    assert same.session.left_off(anything=False).id == second.id
    same.session.scorekeeper.drop()
    assert same.session.deal(ORDINARY).round.match.played == 0
