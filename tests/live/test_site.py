"""The page's files and its security policy, with no browser."""

import asyncio
import json
import re
from importlib.resources import files

import pytest
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir

from boggle_tui.language.catalogue import codes, language
from boggle_tui.live.page_language import page_language
from boggle_tui.live.team import grade_name
from boggle_tui.play.awards import AwardKind
from boggle_tui.play.grades import Grade
from boggle_tui.play.verdicts import Verdict
from boggle_tui.text.translation import Translator
from boggle_tui.ui.tray.palettes import FULL_COLOUR, Ink
from scripts.translations.compiling import page_catalogue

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


async def served(night, path, *wishes):
    """The headers and the body that a browser with those Accept-Language headers gets."""
    reader, writer = await asyncio.open_connection("127.0.0.1", night.port)
    asked = "".join(f"Accept-Language: {wish}\r\n" for wish in wishes)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: here\r\n{asked}\r\n".encode())
    headers, _, body = (await reader.read()).decode().partition("\r\n\r\n")
    writer.close()
    return headers.split("\r\n"), body


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        ([], "sv"),
        (["de-CH,de;q=0.9,en;q=0.8"], "de"),
        (["ja, fr;q=0.2, it;q=0.7"], "it"),
        (["ja", "NL"], "nl"),
        (["en-US"], "en"),
        (["pt-PT,pt;q=0.9"], "pt"),
        (["de;q=0, ja"], "sv"),
        (["*, de;q=0.5"], "sv"),
        (["de;q=high, ../fr, ,;"], "sv"),
    ],
)
def test_a_browser_gets_the_language_that_it_wants_most_or_else_the_rooms(wishes, code):
    assert page_language(wishes, "sv") == code


@pytest.mark.parametrize("code", codes())
def test_a_browser_can_ask_for_any_language_or_variant(code):
    assert page_language([f"{code},en;q=0.1"], "sv") == code


@pytest.mark.parametrize("path", ["/", "/phrases.json"])
async def test_no_cache_may_hand_one_browsers_language_to_another(night, path):
    await night.open()
    headers, _ = await served(night, path, "fr")
    assert {"Content-Language: fr", "Vary: Accept-Language", "Cache-Control: no-store"} <= {
        *headers
    }


async def test_a_phone_gets_the_pages_phrases_and_no_others(night):
    await night.open()
    phrases = json.loads((await served(night, "/phrases.json", "de"))[1])["phrases"]
    assert phrases["The room is full."] == [Translator("de").gettext("The room is full.")]
    assert "Nobody has joined yet." not in phrases


async def test_a_british_phone_reads_english_in_a_french_room(night):
    await night.open(language("fr"))
    assert "This browser is too old" in (await served(night, "/", "en-GB"))[1]


def test_the_page_is_told_which_form_goes_with_each_count():
    catalogue = Catalog(locale="ru")
    catalogue.add(("word", "words"), ("one", "few", "many"), [("live/page/round.js", 0)])
    page = page_catalogue(catalogue)
    forms = [page["phrases"]["word"][page["plurals"][count]] for count in (1, 3, 5, 11, 21, 112)]
    assert forms == ["one", "few", "many", "many", "one", "many"]


def test_the_page_has_words_for_each_of_the_protocols_names():
    script = (PAGE / "wording.js").read_text("utf-8")
    worded = set(re.findall(r'^ +"?([\w ]+)"?: ', script, re.MULTILINE))
    assert {verdict.value for verdict in Verdict} - worded == {"found"}
    assert {kind.value for kind in AwardKind} <= worded
    assert set(map(grade_name, Grade)) <= worded


def test_the_extractor_misses_no_phrase_of_the_page():
    """It would pass over one inside a template string, or among another phrase's blanks."""
    script = "".join(it.read_text("utf-8") for it in PAGE.iterdir() if it.name.endswith(".js"))
    used = set(re.findall(r'\b(?:_\(|ngettext\(|pgettext\("[^"]+", )"([^"]+)"', script))
    found = extract_from_dir(str(PAGE), [("**.js", "javascript")])
    assert used == {it if isinstance(it, str) else it[0] for _, _, it, *_ in found}


def test_the_dice_have_the_terminals_colours():
    style = (PAGE / "page.css").read_text("utf-8")
    for ink in (Ink.TRAY, Ink.DIE, Ink.LIT, Ink.LAST, Ink.FOUND, Ink.SHADOW, Ink.LETTER, Ink.BADGE):
        assert f"--{ink.name.lower()}: {FULL_COLOUR.colours[ink]};" in style
