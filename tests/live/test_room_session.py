"""The flow of a room, on `RoomSession` with no screen."""

import pytest

from boggle_tui.engine import InputError
from boggle_tui.play.match import Goal
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.verdicts import Verdict
from tests.live.rooms import QUICK, TRAY, until
from tests.live.terminals import enter


@pytest.mark.parametrize(("watch", "hosts_scene"), [(False, "typing"), (True, "watching")])
async def test_the_scenes_follow_the_round(terminals, watch, hosts_scene):
    ann, bob = await terminals.host(watch=watch), await terminals.join("Bob")
    assert {ann.scene, bob.scene} == {"lobby"}
    assert ann.guest_names == ["Bob"]

    ann.start_round()
    await terminals.reach("countdown")
    assert {ann.scene, bob.scene} == {"countdown"}
    assert {ann.tray, bob.tray} == {None}

    await terminals.reach("playing", QUICK.countdown)
    assert ann.scene == hosts_scene
    assert bob.scene == "typing"
    assert {ann.tray, bob.tray} == {TRAY}
    assert bob.time_left == 180
    assert bob.results is None

    await terminals.reach("grace", 180)
    assert bob.scene == "typing"
    await terminals.reach("results", 1)
    assert {ann.scene, bob.scene} == {"results"}


async def test_a_match_that_is_tied_at_its_goal_plays_on_and_then_starts_again(terminals):
    ann, bob = await terminals.host(goal=Goal(rounds=1)), await terminals.join("Bob")
    await terminals.play("pear", "tin")
    assert not Reckoning(bob.results).match.over
    assert ann.match.totals == {"Ann": 1, "Bob": 1}

    await terminals.play("pear", "pear plate")
    match = Reckoning(bob.results).match
    assert match.totals == {"Bob": 3, "Ann": 1}
    assert match.over
    assert ann.match.played == bob.match.played == 0


async def test_a_dispute_changes_the_round_in_every_history(terminals):
    ann, bob = await terminals.host(), await terminals.join("Bob")
    await terminals.play("pear", "plate sint")
    ann.host.dispute("plate")
    ann.host.dispute("sint")
    ruled = {"plate": Verdict.STRUCK, "sint": Verdict.FOUND}
    await until(lambda: bob.results.me.guesses == ann.results.players[1].guesses == ruled)
    assert [round.me.guesses for round in terminals.stored(bob)] == [ruled]
    assert [round.players[1].guesses for round in terminals.stored(ann)] == [ruled]


async def test_a_player_who_steps_aside_is_called_back_when_the_room_moves_on(terminals):
    ann = await terminals.host()
    await terminals.play("pear")
    ann.choose_scene("lobby")
    assert ann.scene == "lobby"
    assert ann.has_chosen_scene
    ann.choose_scene(None)
    assert ann.scene == "results"

    ann.choose_scene("lobby")
    await terminals.play("tin")
    assert ann.scene == "results"
    assert not ann.has_chosen_scene


async def test_a_host_who_entered_no_word_has_only_watched_the_round(terminals):
    ann, bob = await terminals.host(), await terminals.join("Bob")
    await terminals.play("", "plate")
    [round] = terminals.stored(bob)
    assert round.origin == "live"
    assert round.names == ["Bob", "Ann"]
    assert round.me.found == ["plate"]
    assert [round.watched for round in terminals.stored(ann)] == [True]


async def test_a_host_who_quits_in_a_round_leaves_everybody_its_results(terminals):
    ann, bob = await terminals.host(), await terminals.join("Bob")
    await terminals.start()
    await enter(ann, "pear")
    await enter(bob, "plate")
    await ann.close()
    await until(lambda: bob.connection_notice == "The host closed the room.")
    assert bob.scene == "results"
    assert [round.me.found for round in terminals.stored(ann)] == [["pear"]]
    assert [round.me.found for round in terminals.stored(bob)] == [["plate"]]


async def test_a_guest_who_leaves_in_a_round_keeps_the_words(terminals):
    await terminals.host()
    bob = await terminals.join("Bob")
    await terminals.start()
    await enter(bob, "plate")
    await bob.close()
    assert [round.me.found for round in terminals.stored(bob)] == [["plate"]]


async def test_an_empty_room_starts_no_round(terminals):
    ann = await terminals.host(watch=True)
    with pytest.raises(InputError, match="Nobody has joined"):
        ann.start_round()
    assert ann.scene == "lobby"


async def test_a_board_too_large_is_refused_and_the_next_round_is_an_ordinary_one(terminals):
    ann = await terminals.host("/".join(["X" * 11] * 10))
    with pytest.raises(InputError, match="100 dice at most"):
        ann.start_round()
    assert ann.scene == "lobby"
    assert ann.session.next_request.tray is None
