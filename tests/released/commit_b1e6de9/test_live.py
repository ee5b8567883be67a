"""Protocol 1, as the host of commit b1e6de9 spoke it with a page (Ann) and a terminal (Bob)."""

import json
import sys
from pathlib import Path

import pytest

from tests.released.commit_b1e6de9 import conversation
from tests.released.comparing import cut_down_to

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from scripts.terminal import GAME, Terminal

CODE = "abcd2345"


def in_whole_minutes(value):
    """The value with its times rounded, as they vary from run to run."""
    if not isinstance(value, dict):
        return value
    times = {field for field in ("left", "elapsed") if type(value.get(field)) is int}
    return {
        field: round(item / 60_000) if field in times else in_whole_minutes(item)
        for field, item in value.items()
    }


def test_our_host_tells_the_released_guests_what_the_released_host_did():
    command = [*GAME, "host", *conversation.HOST_OPTIONS.split()]
    with Terminal(command, (120, 40)) as terminal, conversation.RecordedGuests(terminal) as guests:
        for line, recorded in enumerate(conversation.recorded_steps(), 1):
            played = cut_down_to(recorded, guests.play(recorded))
            message = recorded.get("hears", {})
            if message.get("phase") == "playing" and message["acknowledged"]:
                # The release gave a returning guest stale counts, until its next tick.
                played["hears"]["counts"] = message["counts"]
            assert in_whole_minutes(played) == in_whole_minutes(recorded), f"line {line}"


def test_our_terminal_guest_plays_with_the_released_host(boggle):
    steps = [step for step in conversation.recorded_steps() if step.get("guest") == "terminal"]
    *steps, closing = json.loads(json.dumps(steps).replace("CODE", CODE))
    with (
        conversation.listening() as (port, links),
        Terminal([*GAME, "join", f"http://127.0.0.1:{port}/#{CODE}", "--name", "Bob"]) as terminal,
    ):
        terminal.wait_until(links.qsize)
        host = conversation.RecordedHost(terminal, links.get())
        for recorded in steps:
            assert cut_down_to(recorded, host.play(recorded)) == recorded
        host.wait_for("Ann wins by 1 point")
        host.wait_for("Ann leads after 1 of 2: Ann 3, Bob 2")
        host.play(closing)
        terminal.process.terminate()
        terminal.exit_status()
    # The first round of this history is the released guest's, from the same conversation.
    released, *_ = json.loads(Path(__file__).with_name("history.json").read_text("utf-8"))
    del released["started"]
    (ours,) = json.loads(boggle("history", "--json").out)
    assert cut_down_to(released, ours) == released
