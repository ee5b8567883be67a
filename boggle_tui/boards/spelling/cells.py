"""The entries in a cell of a teacher's table."""

import re

from boggle_tui.boards.spelling.table import unnumbered
from boggle_tui.engine.reading.word_entries import Entries
from boggle_tui.language.model import Language

LONGEST_PHRASE = 3
"""The most words that one entry may have. More make a definition or a sentence."""

_REMARK = r"(?<!\S)(?:\([^()]*\)|/[^/\s]+/)"


def entries_of(cell: str, language: Language) -> list[str]:
    """The words or phrases in a table's cell, with their articles: `go, went` holds two.

    Remarks in brackets and pronunciations are left out, and so is what a dictionary adds after a
    comma or a slash, as in `Hund, der`, `Hund, -e` and `niño/a`.
    """
    first, *others = re.split("[,;/]", re.sub(_REMARK, "", unnumbered(cell)))
    whole = (it for it in map(str.strip, others) if len(it) > 2 and it[0].isalpha())
    parts = [first, *(part for part in whole if part.lower() not in language.articles)]
    return [entry for part in parts for entry in _forms(part)]


def split_article(entry: str, language: Language) -> tuple[str, str]:
    """The entry's article, or "" if it has none, and the rest: `der` and `Hund`."""
    match = re.fullmatch(r"(\w+['’]|\w+(?= )) ?(.+)", entry)
    if match and match[1].lower().replace("’", "'") in language.articles:
        return match[1], match[2]
    return "", entry


def _forms(text: str) -> list[str]:
    """The text as one phrase, or as two words if it stands for two forms, as `dog(s)` does."""
    found = Entries()
    found.add(text)
    return found.words if found.doubts or not found.words else [" ".join(found.words)]
