"""Which language a browser gets the page in, and the page's phrases in that language."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from boggle_tui.engine.shipped import data_file
from boggle_tui.language.catalogue import codes, language
from boggle_tui.text.translation import Translator

_CATALOGUE_FILE = "page.json"
# One entry of an Accept-Language header, such as `pt-BR;q=0.8`.
_WISH = re.compile(r"([a-z0-9-]+|\*)(?:;q=([01](?:\.[0-9]*)?))?")


def page_language(accept_language: Iterable[str], room_code: str) -> str:
    """The code of the language that these headers want most among ours, or else the room's."""
    ours = {code.lower(): code for code in codes()} | {"*": room_code}
    for tag in _wanted_tags(accept_language):
        if code := ours.get(tag) or ours.get(tag.partition("-")[0]):
            return code
    return room_code


def _wanted_tags(accept_language: Iterable[str]) -> list[str]:
    """The language tags that the headers accept, in lower case, the most wanted first."""
    entries = ",".join(accept_language).lower().replace(" ", "").split(",")
    wishes = [(it[1], float(it[2] or 1)) for it in map(_WISH.fullmatch, entries) if it]
    return [tag for tag, weight in sorted(wishes, key=lambda wish: -wish[1]) if weight]


@cache
def page_phrases(code: str, room_code: str) -> bytes:
    """The JSON that page/phrases.js reads. English has no phrases, as the script holds them."""
    name = language(code).find_file(_CATALOGUE_FILE)
    catalogue = json.loads(Path(data_file(name)).read_bytes()) if name else {}
    served = {"language": code, "room_language": room_code, **catalogue}
    return json.dumps(served, ensure_ascii=False, separators=(",", ":")).encode()


def index_blanks(code: str) -> dict[str, str]:
    """What the host writes into index.html, as it must show when the script can't run."""
    translator = Translator(code)
    return {
        "language": code,
        "too_old": translator.gettext(
            "This browser is too old for the game, or has JavaScript turned off. "
            "Try another browser or device."
        ),
        "not_loaded": translator.gettext("The page didn't load fully. Reload it."),
    }
