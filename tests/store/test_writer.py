import threading

import pytest

from boggle_tui.session.request import Request
from boggle_tui.store import database
from boggle_tui.store.claims import Claims
from boggle_tui.store.rows import RoundRow
from boggle_tui.store.store import Store
from boggle_tui.text.saving import saving_notice
from tests.helpers import BOARD, make_game, make_round, play, start
from tests.store.histories import fill, holding, run_sql


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(database, "_POLL", 0.02)
    monkeypatch.setattr(database, "_WRITE_WAIT", 0.02)


@pytest.mark.parametrize("lock", ["DEFERRED", "IMMEDIATE", "EXCLUSIVE"])
def test_a_game_goes_on_and_knows_its_history_while_the_file_is_held(home, lock):
    earlier = fill(1)
    game = make_game("PERS/LATG/SINE/TERS", words="late")
    store = game.store
    store.settings()
    with holding(home, lock):
        assert store.has_played(make_round(BOARD, words="tip").tray)
        round, _ = start(game, "late")
        assert store.claim_unfinished().me.found == ["late"]
        game.session.end_turn(round)
        assert store.has_played(round.tray)
        assert store.claim_unfinished() is None
        assert [summary.id for summary in store.summaries()] == [*earlier, round.id]
        assert [one.id for one in store.finished_rounds(1)] == [round.id]
        assert not store.wait_for_writes()
        assert saving_notice(store).startswith("Can't save: database is locked")
    assert store.wait_for_writes()
    assert saving_notice(store) == ""
    assert len(Store().summaries()) == 2


@pytest.mark.parametrize(("owner", "step"), [(RoundRow, "write"), (Claims, "_lock")])
def test_saving_returns_while_the_disk_hangs_and_writes_a_snapshot(monkeypatch, owner, step):
    answers, original = threading.Event(), getattr(owner, step)
    monkeypatch.setattr(owner, step, lambda *given: answers.wait(5) and original(*given))
    store, round = Store(), make_round(words="have tip", guesses="have", id="a")
    store.save(round)
    store.save_clock(round)
    store.save_settings({"mode": "rush"})
    round.submit("tip")
    assert not store.wait_for_writes(0.01)
    assert "slow" in saving_notice(store)
    answers.set()
    assert store.wait_for_writes()
    assert Store().round("a").me.found == ["have"]
    assert Store().settings() == {"mode": "rush"}


def test_a_round_stays_claimed_until_its_last_guess_is_written(home):
    game = make_game(BOARD)
    _, turn = start(game, "have")
    with holding(home, "DEFERRED"):
        turn.submit(["tip"])
        game.store.release()
        assert not game.store.wait_for_writes()
        assert Store().claim_unfinished() is None
    game.store.wait_for_writes()
    assert Store().claim_unfinished().me.found == ["have", "tip"]


def test_a_discarded_round_is_gone_before_that_is_written(home):
    game = make_game(BOARD)
    round, turn = start(game)
    with holding(home, "DEFERRED"):
        game.store.discard(round)
        turn.set_in_view(False)
        assert not game.store.has_played(round.tray)
        assert game.store.claim_unfinished() is None
    game.store.close()
    assert Store().round(round.id) is None
    assert list((home / "live").iterdir()) == []


def test_closing_gives_up_on_a_file_that_stays_held(home):
    fill(1)
    game = make_game(BOARD)
    with holding(home, "DEFERRED"):
        play(game, "have")
        game.store.close()
    assert "locked" in saving_notice(game.store)


def test_accepted_words_count_while_the_file_is_held_and_no_deal_waits_long(home, monkeypatch):
    earlier = make_game(BOARD)
    earlier.session.toggle_accepted(play(earlier, "vwos"), "vwos")
    earlier.store.close()
    game, waits, use = make_game(BOARD), [], database.Database._use
    game.store.settings()

    def noting(self, work, wait):
        waits.append(wait)
        return use(self, work, wait)

    monkeypatch.setattr(database.Database, "_use", noting)
    with holding(home, "EXCLUSIVE"):
        assert "vwos" in game.deal().round.answers
    assert max(waits) == 0.1


def test_words_found_before_are_known_once_the_file_is_let_go(home):
    play(make_game(BOARD), "tip")
    game = make_game(BOARD)
    with holding(home, "EXCLUSIVE"):
        game.session.start_turn(game.deal().round)
    assert start(game, "tip have")[1].view().new_words == {"have"}


def test_a_daily_dealt_while_the_first_try_could_not_be_read_is_stored_as_a_replay(home):
    first, second = (make_game(request=Request.daily()) for _ in range(2))
    first_try = play(first)
    with holding(home, "EXCLUSIVE"):
        round, _ = start(second, "xyz")
    second.store.wait_for_writes()
    second.session.end_turn(round)
    second.store.close()
    first.store.save(first_try)
    first.store.close()
    store = Store()
    assert [round.origin for round in store.finished_rounds()] == ["daily", "replay"]
    summaries = [(one.origin, one.ranked) for one in store.summaries()]
    assert summaries == [("daily", True), ("replay", False)]
    assert run_sql(home, "SELECT daily FROM rounds ORDER BY number") == [("2027-03-10",), (None,)]
