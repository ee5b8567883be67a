"""The tables. `PRAGMA user_version` holds how many migrations a database has had."""

import sqlite3
from contextlib import closing

# To change the schema, append a migration. A released one is never edited.
MIGRATIONS: list[list[str]] = [
    [
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE rounds (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            board TEXT NOT NULL,
            daily TEXT,
            finished INTEGER NOT NULL,
            elapsed REAL NOT NULL,
            document TEXT NOT NULL
        )""",
        "CREATE INDEX rounds_by_board ON rounds (board)",
        "CREATE INDEX daily_rounds ON rounds (daily) WHERE daily IS NOT NULL",
        "CREATE INDEX unfinished_rounds ON rounds (number) WHERE NOT finished",
        # Apart from the documents, so that listing 10,000 rounds reads little.
        "CREATE TABLE summaries (number INTEGER PRIMARY KEY, summary TEXT NOT NULL)",
    ],
]


def version(connection: sqlite3.Connection) -> int:
    """How many migrations the database has had."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date in one transaction, even if two games start at once."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for done in range(version(connection), len(MIGRATIONS)):
            for statement in MIGRATIONS[done]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {done + 1}")


def has_our_tables(connection: sqlite3.Connection) -> bool:
    """Whether the database has every table, column and index of its version, and maybe more."""
    done, parts = version(connection), _parts(connection)
    if done <= 0:
        return done == 0 and not parts
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in MIGRATIONS[:done]:
            model.executescript(";".join(migration))
        return _parts(model) <= parts


def _parts(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    """A row for each index, and for each column of each table."""
    query = """
        SELECT part.name, field.name, field.pk
        FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field
        WHERE part.type IN ('table', 'index')
    """
    return set(connection.execute(query))
