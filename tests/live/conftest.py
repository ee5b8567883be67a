import logging

import pytest

from boggle_tui.language.model import Language
from tests.live.rooms import Night
from tests.live.terminals import Terminals


@pytest.fixture(autouse=True)
def _no_warm_up(monkeypatch):
    """A host loads every definition as a round starts, and these tests ask for few."""
    monkeypatch.setattr(Language, "warm_up", lambda self: None)


@pytest.fixture
async def terminals(tmp_path, monkeypatch):
    async with Terminals(tmp_path, monkeypatch) as terminals:
        yield terminals


@pytest.fixture
async def night(caplog):
    async with Night() as night:
        yield night
    # The library logs a handler's exception, and carries on.
    crashes = [
        record
        for record in caplog.get_records("call")
        if record.levelno >= logging.ERROR and "opening handshake" not in record.getMessage()
    ]
    assert crashes == []
