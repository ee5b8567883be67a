import logging

import pytest

from tests.live.rooms import Night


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
