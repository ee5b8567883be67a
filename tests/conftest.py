import io
import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

# Before any test imports Textual, so that it runs at the game's own frame rate.
import boggle_tui.ui  # noqa: F401
from boggle_tui.cli.main import main

# Many tests start the program, and each would otherwise compile it anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real history."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BOGGLE_TUI_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    """Outside test data, in a folder beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "sets").is_dir():
        pytest.skip("needs the outside test data in ../shared")
    return folder


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def boggle(capsys, monkeypatch):
    """Run a command in this process, with that text as its standard input."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(list(map(str, arguments)))
        return Outcome(status, *capsys.readouterr())

    return run
