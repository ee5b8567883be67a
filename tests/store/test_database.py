import sqlite3
from contextlib import closing

import pytest

from boggle_tui.store import schema
from boggle_tui.store.database import FILE_NAME, data_folder
from boggle_tui.store.store import Store
from tests.helpers import BOARD, make_game, play, start


def run_sql(home, statement):
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def play_and_close(guesses="have"):
    game = make_game(BOARD)
    round = play(game, guesses)
    game.store.close()
    return round, game.store


def test_the_folder_is_the_platforms_unless_it_is_overridden(home, monkeypatch):
    assert data_folder() == home
    monkeypatch.delenv("BOGGLE_TUI_HOME")
    assert data_folder().name == "boggle-tui"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + b"\xff" * (len(data) - 8192),
        lambda data: data.replace(b"summaries", b"summarier"),
        lambda data: data.replace(b"CREATE TABLE rounds", b"CREATE T\xffBLE rounds"),
        lambda data: data.replace(b"elapsed REAL", b"elapses REAL"),
    ],
)
def test_a_damaged_database_is_set_aside_and_play_goes_on(home, damage):
    play_and_close()
    damaged = damage((home / FILE_NAME).read_bytes())
    for times in (1, 2):
        (home / FILE_NAME).write_bytes(damaged)
        round, store = play_and_close()
        assert "set aside" in store.notice
        assert len(list(home.glob("*.damaged-*"))) == times
        assert [summary.id for summary in Store().summaries()] == [round.id]
    assert all(len(aside.read_bytes()) >= len(damaged) for aside in home.glob("*.damaged-*"))


def test_a_game_follows_when_another_has_set_the_file_aside(home):
    game = make_game(BOARD)
    round, turn = start(game, "have")
    (home / FILE_NAME).rename(home / "aside")
    turn.end()
    assert Store().round(round.id).player.found == ["have"]


def test_a_database_from_a_newer_release_is_left_untouched(home):
    play_and_close()
    run_sql(home, "PRAGMA user_version = 99")
    before = (home / FILE_NAME).read_bytes()
    round, store = play_and_close()
    assert round.player.score == 1
    assert "newer boggle-tui" in store.notice
    assert (home / FILE_NAME).read_bytes() == before


def test_a_path_in_the_notice_stays_text(tmp_path):
    (tmp_path / "\x1b[2J").write_text("")
    store = Store(tmp_path / "\x1b[2J")
    store.settings()
    assert "\\x1b[2J" in store.notice
    assert store.notice.isprintable()


def test_with_nowhere_to_write_the_game_plays_on_and_says_so(home):
    home.write_text("a file where the folder should be")
    round, store = play_and_close()
    assert round.player.score == 1
    assert store.notice.startswith("Can't save")


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 100000", "full"),
        ("query_only = 1", "query_only = 0", "readonly"),
    ],
)
def test_what_could_not_be_saved_goes_in_once_the_disk_allows(fault, cure, cause):
    game = make_game("PERS/LATG/SINE/TERS")
    game.store.settings()
    connection = game.store._database._connection
    connection.execute(f"PRAGMA {fault}")
    play(game, "pers late")
    assert cause in game.store.notice
    connection.execute(f"PRAGMA {cure}")
    play(game)
    assert (game.store.notice, len(Store().summaries())) == ("", 2)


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
