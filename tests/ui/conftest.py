import pytest


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """A key may open a room, which would otherwise listen on this computer's network."""
    monkeypatch.setattr("boggle_tui.live.addresses.interfaces", list)
