import gc
import io
import os
import signal
import sys
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

import pytest
from hypothesis import settings

# Before any test imports Textual, so that it runs at the game's own frame rate.
import boggle_tui.ui  # noqa: F401
from boggle_tui.cli.main import main
from boggle_tui.coach.frequency import Frequency
from boggle_tui.language.model import Language
from boggle_tui.session import settings as session_settings
from boggle_tui.text.translation import SOURCE_LANGUAGE, show_in
from scripts.translations.compiling import compile_changed

# Many tests start the program, and each would otherwise compile it anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# The screens would follow the language of whoever runs the tests.
os.environ["LANGUAGE"] = "en"

# Collecting the tests makes many objects and little garbage.
gc.set_threshold(1_000_000)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One worker more than there are cores, as many tests wait for a terminal or a browser."""
    return (yield) + 1


def pytest_configure(config):
    """A catalogue that was edited since the install is tested as it now stands."""
    if not hasattr(config, "workerinput"):
        compile_changed()


@pytest.fixture(autouse=True)
def _english_screens():
    yield
    show_in(SOURCE_LANGUAGE)


@pytest.fixture(autouse=True)
def home(request, tmp_path_factory, monkeypatch):
    """No test touches the real history."""
    # To make a `tmp_path`, pytest lists all the earlier ones, which is slow with thousands.
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path") / "home"
    else:
        folder = Path(mkdtemp(dir=tmp_path_factory.getbasetemp())) / "home"
    monkeypatch.setenv("BOGGLE_TUI_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    """Outside test data, in a folder beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "sets").is_dir():
        pytest.skip("needs the outside test data in ../shared")
    return folder


@pytest.fixture(scope="session", autouse=True)
def _shared_word_lists():
    """Each shipped list is loaded and ranked once for all the tests, and not once for each game."""
    latest = session_settings._vocabulary
    kept = cache(latest.__wrapped__)
    words = cache(lambda wordbook, tier: wordbook.words(tier))
    rank, rankings = Frequency.most_frequent, {}

    def vocabulary(own_words, *language):
        return (kept if own_words is None else latest)(own_words, *language)

    def most_frequent(frequency, words, count):
        key = repr(vars(frequency)), tuple(words), count
        if key not in rankings:
            rankings[key] = rank(frequency, key[1], count)
        return list(rankings[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(session_settings, "_vocabulary", vocabulary)
        patch.setattr(Language, "words", lambda self, tier: list(words(self.wordbook, tier)))
        patch.setattr(Frequency, "most_frequent", most_frequent)
        yield


def pytest_runtest_setup():
    """Collect garbage between tests, and hardly ever during one, when most objects are in use."""
    gc.collect()
    # What outlives a test, such as a word list, mostly lives to the end and need not be visited.
    gc.freeze()
    gc.set_threshold(1_000_000)


def pytest_sessionfinish():
    if forking := sys.modules.get("tests.forking"):
        forking.stop_server()


@pytest.fixture
def ctrl_c():
    """Child processes heed Ctrl+C, which they would ignore if the tests ran in the background."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, usual)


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
