import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from boggle_tui.play.review import Review
from boggle_tui.store.database import FILE_NAME
from boggle_tui.store.store import Store
from boggle_tui.text.saving import saving_notice
from tests.helpers import BOARD, FakeTime, make_game, play, start


def test_a_round_comes_back_whole_with_its_time_an_hour_later():
    now = FakeTime()
    game = make_game(BOARD, mode="classic", rival_1="keen", now=now)
    round, turn = start(game, "have xyz '); drop table rounds;--")
    turn.take_hint()
    now.passes(42.5)
    turn.set_in_view(False)
    game.store.close()
    now.passes(3600)
    resumed = Store(now=now).claim_unfinished()
    assert resumed.time_left == 137.5
    assert replace(resumed, clock=round.clock) == round


def test_a_stored_round_keeps_its_results_whatever_the_word_list_is_now():
    played = play(make_game(BOARD, words="tip have vwos"), "vwos see")
    stored = Store().round(played.id)
    review = Review(stored, stored.player)
    assert review.found == ["vwos"]
    assert review.incorrect == ["see"]
    assert review.missed == ["have", "tip"]


def test_two_games_lose_nothing_and_never_take_each_others_live_round():
    one, other = make_game(BOARD), make_game(BOARD)
    _, first = start(one, "have")
    assert other.store.claim_unfinished() is None
    second, _ = start(other, "tip")
    first.submit(["shave"])
    one.store.close()
    third = Store()
    assert third.claim_unfinished().player.found == ["have", "shave"]
    assert Store().claim_unfinished() is None
    other.session.end_turn(second)
    other.store.wait_for_writes()
    assert [summary.id for summary in third.summaries()] == [second.id]


def test_a_finished_round_leaves_no_lock_behind(home):
    play(make_game(BOARD))
    assert list((home / "live").iterdir()) == []


@pytest.mark.parametrize("damaged", ["'{}'", "replace(document, 'have', 'h' || x'ff')"])
def test_one_damaged_row_does_not_hide_the_rest(home, damaged):
    rounds = [play(make_game(BOARD), "have") for _ in range(2)]
    with closing(sqlite3.connect(home / FILE_NAME)) as database, database:
        database.execute(f"UPDATE rounds SET document = {damaged} WHERE id = ?", [rounds[0].id])
    store = Store()
    assert [round.id for round in store.finished_rounds()] == [rounds[1].id]
    assert "1 damaged round" in saving_notice(store)
