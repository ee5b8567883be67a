"""History, settings and the round in progress, in SQLite."""
