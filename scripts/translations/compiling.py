"""Compile each messages.po to the files that the game reads. It needs only Babel."""

import json
from collections.abc import Sequence
from gettext import c2py
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).resolve().parents[2]
PAGE_FOLDER = "live/page/"


def po_files() -> list[Path]:
    return sorted(ROOT.glob("data/*/messages.po"))


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def is_translated(message: Message) -> bool:
    """Whether every form of the phrase has a translation, which nobody has marked as doubtful."""
    return all(_translated_forms(message)) and not message.fuzzy


def _translated_forms(message: Message) -> Sequence[str | None]:
    return [message.string] if isinstance(message.string, str | None) else message.string


def page_catalogue(catalogue: Catalog) -> dict[str, object]:
    """The part of the catalogue that the browser page uses, as live/page/phrases.js reads it.

    `phrases` has the forms of each translated phrase. `plurals` says which form goes with each
    count below 200, and a larger count takes that of 100 plus its last two digits.
    """
    phrases = {}
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[0]
        is_used = any(file.startswith(PAGE_FOLDER) for file, _line in message.locations)
        if is_used and is_translated(message):
            # This is how gettext joins a context to its phrase.
            key = f"{message.context}\x04{english}" if message.context else english
            phrases[key] = _translated_forms(message)
    return {"plurals": list(map(c2py(catalogue.plural_expr), range(200))), "phrases": phrases}


def compile_changed() -> None:
    """Write messages.mo and page.json beside each messages.po, unless they are the newer ones."""
    for source in po_files():
        whole, page = source.with_suffix(".mo"), source.with_name("page.json")
        changed = source.stat().st_mtime
        if not all(it.exists() and it.stat().st_mtime > changed for it in (whole, page)):
            catalogue = read_catalogue(source)
            with whole.open("wb") as file:
                write_mo(file, catalogue)
            page.write_text(json.dumps(page_catalogue(catalogue), ensure_ascii=False), "utf-8")
