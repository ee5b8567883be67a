from boggle_tui.play.match import Goal, Match
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.scoring import scoring_for_room
from boggle_tui.play.verdicts import Verdict
from boggle_tui.session.settings import Settings
from tests.helpers import make_round


def after(goal, *rounds):
    match = Match({}, 0, goal)
    for points in rounds:
        match = match.after(points)
    return match


def test_totals_run_on_and_a_late_player_joins_them():
    match = after(Goal(), {"A": 3, "You": 1}, {"You": 4, "C": 2})
    assert list(match.totals.items()) == [("You", 5), ("A", 3), ("C", 2)]
    assert match.leaders == ["You"]
    assert not match.over
    assert match.for_next_round() == match


def test_a_goal_ends_it_with_one_winner_and_a_tie_plays_on():
    assert not after(Goal(rounds=2), {"A": 3, "B": 1}).at_its_goal
    assert not after(Goal(points=9), {"A": 8, "B": 1}).at_its_goal
    tied = after(Goal(points=9), {"A": 9, "B": 9})
    assert tied.at_its_goal
    assert not tied.over
    won = tied.after({"B": 1})
    assert won.over
    assert won.for_next_round() == Match({}, 0, Goal(points=9))


def test_the_totals_follow_a_referees_rulings():
    players = [Player("A"), Player("B", "guest", {"have": Verdict.FOUND})]
    round = make_round(guesses="shave vwos zzq", players=players, match=Match({"A": 10}, 1))
    assert [round.may_dispute(word) for word in ("have", "vwos", "zzq", "tip")] == [
        True,
        True,
        False,
        False,
    ]
    totals = []
    for word in ("shave", "vwos", "have", "shave", "vwos"):
        round.dispute(word)
        totals.append(tuple(Reckoning(round).match.totals.values()))
    assert totals == [(10, 1), (11, 1), (11, 0), (13, 0), (12, 0)]


def test_only_a_live_room_of_more_than_six_keeps_its_shared_words():
    def points(count, scoring):
        guests = [
            Player(str(number), "guest", {"tip": Verdict.FOUND}) for number in range(1, count)
        ]
        reckoning = Reckoning(
            make_round(guesses="tip shave", players=[Player(), *guests], scoring=scoring)
        )
        assert reckoning.unique(reckoning.round.me) == ["shave"]
        return reckoning.points(reckoning.round.me)

    assert points(6, scoring_for_room(6)) == 2
    assert points(7, scoring_for_room(7)) == 3
    assert points(7, Settings().scoring) == 2
