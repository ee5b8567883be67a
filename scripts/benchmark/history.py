"""Long histories, for measuring the exports."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from boggle_tui.play.round import Round
from boggle_tui.session.request import ORDINARY
from boggle_tui.session.session import Session
from boggle_tui.session.settings import Settings
from boggle_tui.store.store import Store

BOARDS = 20
WORDS_FOUND = 15


def write_history(scratch: Path, rounds: int) -> Path:
    """Make a data folder with that many finished rounds under `scratch`, and return its path."""
    home = scratch / f"history-{rounds}"
    with closing(Store(home)) as store:
        session = Session(Settings(seed=1), store)
        played = [_played(session.deal(ORDINARY).round) for _ in range(BOARDS)]
        for number in range(rounds):
            store.save(replace(played[number % BOARDS], id=f"copy-{number}"))
        if not store.wait_for_writes(seconds=120):
            raise SystemExit(store.error)
    return home


def _played(round: Round) -> Round:
    for word in sorted(round.answers.common)[:WORDS_FOUND]:
        round.submit(word)
    round.finish()
    return round
