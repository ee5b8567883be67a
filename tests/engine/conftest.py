import pytest


@pytest.fixture(scope="session")
def home():
    """This layer can't reach the history, so its many small tests need no folder made for it."""


@pytest.fixture
def notes():
    """A list whose `append` a test gives to a reader as its `warn`."""
    return []
