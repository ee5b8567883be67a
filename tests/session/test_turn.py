from types import SimpleNamespace
from unittest.mock import Mock

from boggle_tui.play.marks import Mark
from boggle_tui.store.store import Store
from tests.helpers import BOARD, make_game, start


def test_the_clock_runs_only_while_the_tray_is_in_view_and_not_paused():
    game = make_game(BOARD, mode="classic")
    turn = game.session.start_turn(game.deal().round)
    changes = [lambda: None, lambda: turn.set_in_view(True), turn.toggle_pause]
    changes += [lambda: turn.set_in_view(False), turn.toggle_pause, lambda: turn.set_in_view(True)]
    times = []
    for change in changes:
        change()
        game.store.now.passes(10)
        times.append(turn.time_left)
    assert times == [180, 170, 170, 170, 170, 160]


def test_guesses_hints_and_the_clock_are_saved_as_they_change():
    game = make_game(BOARD, words="tip have", mode="classic")
    round, turn = start(game, "tip")
    turn.take_hint()
    game.store.now.passes(1.5)
    turn.tick()
    game.store.wait_for_writes()
    saved = Store().round(round.id)
    assert saved.me.found == ["tip"]
    assert saved.me.hints == {"have": 1}
    assert saved.time_left == 178.5


def test_a_turn_that_is_over_leaves_the_next_players_clock_alone():
    game = make_game(BOARD, mode="classic", players=("A", "B"))
    round, turn = start(game)
    game.session.end_turn(round)
    turn.set_in_view(True)
    assert round.player.name == "B"
    assert round.clock.running is False


def test_the_view_gives_away_no_word():
    round, turn = start(make_game(BOARD), "shave wos xyz")
    view = turn.view()
    assert view.found == {"shave": [], "wos": [Mark.RARE]}
    assert view.incorrect == ["xyz"]
    assert view.words_left == len(round.answers.common) - 1
    assert not any(f"'{word}'" in repr(view) for word in round.unfound)


def test_a_long_gap_between_ticks_pauses_the_turn_and_gives_the_time_back(monkeypatch):
    game = make_game(BOARD, words="tip", mode="classic")
    now = game.store.now
    monkeypatch.setattr("boggle_tui.session.turn.time", SimpleNamespace(time=now))
    _, turn = start(game)
    for seconds in (4, 4, 3600):
        assert not turn.paused
        now.passes(seconds)
        turn.tick()
    assert turn.paused
    assert turn.time_left == 172
    turn.toggle_pause()
    now.passes(2)
    turn.tick()
    assert turn.time_left == 170


def test_a_flood_of_wrong_guesses_is_not_saved_one_by_one_and_none_is_lost(monkeypatch):
    game = make_game(BOARD, words="tip")
    round, turn = start(game)
    saves = Mock(wraps=game.store.save)
    monkeypatch.setattr(game.store, "save", saves)
    for number in range(1000):
        turn.submit([f"x{number}"])
    assert saves.call_count == 100
    assert turn.view().incorrect == ["x997", "x998", "x999"]
    turn.tick()
    assert len(game.store.round(round.id).me.incorrect) == 1000
    turn.submit(["tip"])
    assert game.store.round(round.id).me.found == ["tip"]
