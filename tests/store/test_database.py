import sqlite3
import sys

import pytest

from boggle_tui.store import reader, schema
from boggle_tui.store.database import FILE_NAME, data_folder
from boggle_tui.store.store import Store
from boggle_tui.text.saving import saving_notice
from tests.helpers import BOARD, make_game, play, start
from tests.store.histories import run_sql


def play_and_close(guesses="have"):
    game = make_game(BOARD)
    round = play(game, guesses)
    game.store.close()
    return round, game.store


def test_the_folder_is_the_platforms_unless_it_is_overridden(home, monkeypatch):
    assert data_folder() == home
    monkeypatch.delenv("BOGGLE_TUI_HOME")
    assert data_folder().name == "boggle-tui"


@pytest.mark.parametrize("mistake", ["SELECT stars FROM rounds", "SELECT 1 FROM stars", "SELEC"])
def test_a_mistake_in_our_own_sql_sets_nothing_aside(home, monkeypatch, mistake):
    play_and_close()
    before = (home / FILE_NAME).read_bytes()
    monkeypatch.setattr(reader, "_SUMMARIES", mistake)
    store = Store()
    assert store.summaries() == []
    assert store.error
    assert (home / FILE_NAME).read_bytes() == before
    assert list(home.glob("*.damaged-*")) == []


def test_a_players_own_tables_and_columns_are_no_damage(home):
    play_and_close()
    run_sql(home, "CREATE TABLE notes (note)")
    run_sql(home, "ALTER TABLE rounds ADD COLUMN stars")
    _, store = play_and_close()
    assert saving_notice(store) == ""
    assert len(Store().summaries()) == 2


def test_a_game_follows_when_another_has_set_the_file_aside(home):
    game = make_game(BOARD)
    round, _ = start(game, "have")
    (home / FILE_NAME).rename(home / "aside")
    game.session.end_turn(round)
    game.store.wait_for_writes()
    assert Store().round(round.id).player.found == ["have"]


def test_a_database_from_a_newer_release_is_left_untouched(home):
    play_and_close()
    run_sql(home, "PRAGMA user_version = 99")
    before = (home / FILE_NAME).read_bytes()
    round, store = play_and_close()
    assert round.player.score == 1
    assert "newer boggle-tui" in saving_notice(store)
    assert (home / FILE_NAME).read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no ESC in a file's name")
def test_a_path_in_the_notice_stays_text(tmp_path):
    (tmp_path / "\x1b[2J").write_text("")
    store = Store(tmp_path / "\x1b[2J")
    store.settings()
    assert "\\x1b[2J" in saving_notice(store)
    assert saving_notice(store).isprintable()


def test_with_nowhere_to_write_the_game_plays_on_and_says_so(home):
    home.write_text("a file where the folder should be")
    round, store = play_and_close()
    assert round.player.score == 1
    assert saving_notice(store).startswith("Can't save")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("max_page_count = 1", "full"),
        ("query_only = 1", "readonly"),
    ],
)
def test_what_could_not_be_saved_goes_in_once_the_disk_allows(monkeypatch, fault, cause):
    game = make_game("PERS/LATG/SINE/TERS")
    game.store.settings()
    connect = sqlite3.connect

    def faulty(path, **options):
        connection = connect(path, **options)
        if str(path).endswith(FILE_NAME):
            connection.execute(f"PRAGMA {fault}")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", faulty)
        play(game, "pers late")
        assert cause in saving_notice(game.store)
    play(game)
    assert saving_notice(game.store) == ""
    assert len(Store().summaries()) == 2


def test_a_migration_runs_once_and_a_failed_one_changes_nothing(home):
    round, _ = play_and_close()
    schema.MIGRATIONS.append(["ALTER TABLE rounds ADD COLUMN stars", "not sql"])
    try:
        assert Store().round(round.id) is None
        assert run_sql(home, "PRAGMA user_version") == [(1,)]
        schema.MIGRATIONS[-1].pop()
        assert all(Store().round(round.id).player.found == ["have"] for _ in range(2))
        assert run_sql(home, "SELECT stars FROM rounds") == [(None,)]
    finally:
        schema.MIGRATIONS.pop()
