"""Real database files, and ways to spoil or hold them."""

import json
import sqlite3
from contextlib import closing, contextmanager
from functools import cache

from boggle_tui.store.database import FILE_NAME, data_folder
from boggle_tui.store.store import Store
from tests.helpers import BOARD, make_round

PAGE = 4096
SETTINGS = {"mode": "rush", "dice_set": "5x5"}


def fill(count):
    """Give the test's home a history of that many finished rounds, and return their ids."""
    data_folder().mkdir(exist_ok=True)
    (data_folder() / FILE_NAME).write_bytes(_history(count))
    return [f"round-{number:03}" for number in range(count)]


@cache
def _history(count):
    """The bytes of a database, in which every fourth round is too long for one page."""
    with closing(Store()) as store:
        store.save_settings(SETTINGS)
        for number in range(count):
            wrong = [f"{'x' * 95}{at}" for at in range(0 if number % 4 else 60)]
            guesses = " ".join(["have", *wrong])
            round = make_round(BOARD, words="have tip", guesses=guesses, id=f"round-{number:03}")
            round.finish()
            store.save(round)
    return (data_folder() / FILE_NAME).read_bytes()


def run_sql(home, statement, *values):
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


def edit(home, column, number, without=(), **fields):
    """Change the fields of one stored document or summary."""
    table = {"document": "rounds", "summary": "summaries"}[column]
    text = json.dumps(
        {k: v for k, v in (stored(home, column, number) | fields).items() if k not in without}
    )
    run_sql(home, f"UPDATE {table} SET {column} = ? WHERE number = ?", text, number)


def stored(home, column, number):
    query = f"SELECT {column} FROM rounds LEFT JOIN summaries USING (number) WHERE number = ?"
    return json.loads(run_sql(home, query, number)[0][0])


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


@contextmanager
def holding(home, lock):
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None, timeout=0)) as other:
        other.execute(f"BEGIN {lock}")
        other.execute("SELECT * FROM rounds").fetchall()
        yield
