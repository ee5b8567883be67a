"""The page's files and its security policy, with no browser."""

import asyncio
import json
import re
from importlib.resources import files

import pytest

from boggle_tui.language.catalogue import codes
from boggle_tui.live.team import grade_name
from boggle_tui.play.awards import AwardKind
from boggle_tui.play.grades import Grade
from boggle_tui.play.verdicts import Verdict
from boggle_tui.ui.tray.palettes import FULL_COLOUR, Ink

PAGE = files("boggle_tui.live") / "page"


async def allowed_connections(night, host_header):
    reader, writer = await asyncio.open_connection("127.0.0.1", night.port)
    writer.write(f"GET / HTTP/1.1\r\nHost: {host_header}\r\n\r\n".encode())
    response = (await reader.read()).decode()
    writer.close()
    return re.search(r"connect-src (.*)\r\n", response)[1]


@pytest.mark.parametrize(
    ("host_header", "sources"),
    [
        ("Boggle.test:8044", "'self' ws://boggle.test:8044 wss://boggle.test:8044"),
        ("127.0.0.1", "'self' ws://127.0.0.1 wss://127.0.0.1"),
        ("[::1]:8044", "'self'"),
        ("here; script-src *", "'self'"),
    ],
)
async def test_the_policy_names_the_socket_where_it_can(night, host_header, sources):
    await night.open()
    assert await allowed_connections(night, host_header) == sources


async def test_the_policy_names_the_socket_behind_a_proxy(night):
    await night.open(public_url="https://Boggle.test:443/room")
    assert "wss://boggle.test" in (await allowed_connections(night, "127.0.0.1")).split()


def test_every_language_has_every_phrase_with_the_same_blanks():
    def blanks(code):
        phrases = json.loads((PAGE / "phrases" / f"{code[:2]}.json").read_bytes())
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in phrases.items()}

    assert {verdict.value for verdict in Verdict} <= blanks("en").keys()
    assert {kind.value for kind in AwardKind} <= blanks("en").keys()
    assert {f"grade {grade_name(grade)}" for grade in Grade} <= blanks("en").keys()
    assert [code for code in codes() if blanks(code) != blanks("en")] == []


def test_the_dice_have_the_terminals_colours():
    style = (PAGE / "page.css").read_text("utf-8")
    for ink in (Ink.TRAY, Ink.DIE, Ink.LIT, Ink.LAST, Ink.FOUND, Ink.SHADOW, Ink.LETTER, Ink.BADGE):
        assert f"--{ink.name.lower()}: {FULL_COLOUR.colours[ink]};" in style
