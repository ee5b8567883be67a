"""Long histories, for measuring the exports and the history screen."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from boggle_tui.play.round import Round
from boggle_tui.session.request import ORDINARY
from boggle_tui.session.session import Session
from boggle_tui.session.settings import Settings
from boggle_tui.store.store import Store

BOARDS = 20
WORDS_FOUND = 15


def write_history(home: Path, rounds: int) -> None:
    """Make a data folder that has that many finished rounds."""
    with closing(Store(home)) as store:
        session = Session(Settings(seed=1), store)
        played = [_played(session.deal(ORDINARY).round) for _ in range(BOARDS)]
        save_copies(store, played, rounds)


def save_copies(store: Store, rounds: list[Round], count: int) -> None:
    """Save `count` copies of the rounds, taking each in turn, and wait until all are written."""
    for number in range(count):
        store.save(replace(rounds[number % len(rounds)], id=uuid4().hex))
    # Closing the store would wait only a few seconds, and then drop the rest.
    if not store.wait_for_writes(seconds=120):
        raise SystemExit(store.error)


def _played(round: Round) -> Round:
    for word in sorted(round.answers.common)[:WORDS_FOUND]:
        round.submit(word)
    round.finish()
    return round
