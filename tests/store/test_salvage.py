import errno
from contextlib import closing
from pathlib import Path

import pytest

from boggle_tui.store import database
from boggle_tui.store.database import FILE_NAME
from boggle_tui.store.store import Store
from boggle_tui.text.saving import saving_notice
from tests.helpers import BOARD, make_game, make_round, play, start
from tests.store.histories import PAGE, SETTINGS, fill, run_sql, zeroed


def opened(folder, data):
    """The ids of the rounds, the settings and the notice that a game finds in that file."""
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(data)
    with closing(Store(folder)) as store:
        store.settings()
        ids = [round.id for round in store.finished_rounds()]
        summarised = [summary.id for summary in store.summaries()]
        assert set(ids) <= set(summarised)
        for aside in folder.glob("*.damaged-*"):
            assert aside.read_bytes() == data
            assert f"Saved {len(ids)} round" in saving_notice(store)
            assert summarised == ids
        return ids, store.settings(), saving_notice(store)


@pytest.mark.parametrize("largest_checked", [10**9, 0], ids=["small", "large"])
def test_a_zeroed_page_costs_only_what_is_on_it(home, tmp_path, monkeypatch, largest_checked):
    monkeypatch.setattr(database, "_LARGEST_CHECKED", largest_checked)
    ids = fill(16)
    data = (home / FILE_NAME).read_bytes()
    kinds, free_pages = set(), int.from_bytes(data[36:40], "big")
    for number in range(len(data) // PAGE):
        page = data[number * PAGE : (number + 1) * PAGE]
        kinds.add(page[0])
        kept, settings, notice = opened(tmp_path / str(number), zeroed(data, number))
        lost = set(ids) - set(kept)
        assert kept == sorted(kept)
        assert notice or not lost
        if page[0] == 0:
            # Some builds of SQLite leave an old copy of such a page among the free ones.
            assert len(lost) == 1 or (not lost and free_pages)
        else:
            assert all(page[0] == 13 and f"{id}{BOARD}".encode() in page for id in lost)
        assert settings == SETTINGS or b"moderush" in page
    # The first page, and overflow, interior, index and leaf pages.
    assert kinds == {ord("S"), 0, 5, 10, 13}


def test_a_file_cut_short_keeps_its_earlier_rounds(home, tmp_path):
    ids = fill(12)
    data = (home / FILE_NAME).read_bytes()
    kept = [opened(tmp_path / str(end), data[:end])[0] for end in range(50, len(data), 7001)]
    assert all(set(some) <= set(ids) for some in kept)
    assert list(map(len, kept)) == sorted(map(len, kept))
    assert kept[0] == []
    assert len(kept[-1]) >= 8


@pytest.mark.parametrize(
    ("damage", "saved"),
    [
        (lambda data: b"not a database" * 100, 0),
        (lambda data: data[:8192] + b"\xff" * (len(data) - 8192), 0),
        (lambda data: data.replace(b"summaries", b"summarier"), 1),
        (lambda data: data.replace(b"CREATE TABLE rounds", b"CREATE T\xffBLE rounds"), 1),
        (lambda data: data.replace(b"elapsed REAL", b"elapses REAL"), 1),
        (lambda data: data[:44] + b"\0\0\0\x09" + data[48:], 1),
        (lambda data: data[:60] + bytes(4) + data[64:], 1),
    ],
)
def test_play_goes_on_in_the_new_file(home, damage, saved):
    fill(1)
    damaged = damage((home / FILE_NAME).read_bytes())
    for times in (1, 2):
        (home / FILE_NAME).write_bytes(damaged)
        game = make_game(BOARD)
        play(game, "have")
        assert f"Saved {saved} round" in saving_notice(game.store)
        assert [aside.read_bytes() for aside in home.glob("*.damaged-*")] == [damaged] * times
        assert len(Store().summaries()) == saved + 1


def test_an_unfinished_round_is_saved_with_its_time(home):
    game = make_game(BOARD, mode="classic")
    _, turn = start(game, "have")
    game.store.now.passes(42.5)
    turn.set_in_view(False)
    game.store.close()
    (home / FILE_NAME).write_bytes(zeroed((home / FILE_NAME).read_bytes(), 0))
    resumed = Store().claim_unfinished()
    assert resumed.me.found == ["have"]
    assert resumed.time_left == 137.5


def test_a_file_that_cannot_be_replaced_is_left_as_it_was(home, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "used by another process")

    ids = fill(2)
    run_sql(home, "DROP TABLE summaries")
    before = (home / FILE_NAME).read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        store = Store()
        assert store.summaries() == []
    assert "damaged, and can't be replaced: used by another process" in saving_notice(store)
    assert [path.read_bytes() for path in home.glob(f"{FILE_NAME}*")] == [before]
    assert [summary.id for summary in Store().summaries()] == ids


@pytest.mark.parametrize("reserved", [12, 255])
def test_long_rounds_are_saved_from_a_file_with_reserved_bytes(home, tmp_path, reserved):
    # Python can't ask for reserved bytes, but SQLite honours those of an empty database.
    home.mkdir()
    run_sql(home, "VACUUM")
    empty = bytearray((home / FILE_NAME).read_bytes())
    empty[20] = reserved
    empty[105:107] = (PAGE - reserved).to_bytes(2, "big")
    (home / FILE_NAME).write_bytes(empty)
    guesses = " ".join(f"{'x' * 95}{at}" for at in range(120))
    round = make_round(BOARD, words="tip", guesses=guesses, id="long")
    round.finish()
    with closing(Store()) as store:
        store.save(round)
    data = (home / FILE_NAME).read_bytes()
    assert data[20] == reserved
    ids, _, notice = opened(tmp_path / "copy", data.replace(b"summaries", b"summarier"))
    assert ids == ["long"]
    assert notice.startswith("Saved 1 round")
