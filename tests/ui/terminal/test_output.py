import os

import pytest

from boggle_tui.ui.terminal import output as output_module
from boggle_tui.ui.terminal.output import TerminalOutput
from tests.helpers import FakeTime


@pytest.fixture
def now(monkeypatch):
    now = FakeTime()
    monkeypatch.setattr(output_module, "monotonic", now)
    return now


@pytest.fixture
def link():
    """All that is written to it is accepted at once, as by a large buffer."""
    with open(os.devnull, "wb") as sink:
        link = TerminalOutput()
        link.open(sink.fileno())
        link.ask_for_receipt()
        link.write(bytes(20_000))
        link.ask_for_receipt()
        link.close()
        yield link


def test_nothing_counts_as_shown_while_the_first_answer_may_be_on_its_way(now, link):
    now.passes(0.6)
    assert not link.has_shown(link.written)
    link.receive_receipt()
    now.passes(1.5)
    assert not link.has_shown(link.written)
    link.receive_receipt()
    assert link.has_shown(link.written)


def test_a_silent_terminal_never_holds_up_the_shake_and_is_trusted_after_a_second(now, link):
    assert not link.behind
    now.passes(1.1)
    assert link.has_shown(link.written)
    assert not link.awaits_receipts
