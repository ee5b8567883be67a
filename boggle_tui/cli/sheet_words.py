"""A teacher's words, as the dice spell them and as the teacher wrote them."""

import os
from collections.abc import Iterable

from boggle_tui.cli.terminal import warn
from boggle_tui.engine.spelling import composed, fold
from boggle_tui.engine.textfile import excerpt, is_spreadsheet, place, read_text
from boggle_tui.engine.wordfile import MOST_MEGABYTES
from boggle_tui.engine.wordlines import WordLines

_MOST_SPELLING_MEGABYTES = 1


def read_spelling(path: str, keep: str) -> dict[str, str]:
    """Every entry. `read_words` would drop Wednesday as a name, and not list all that it drops."""
    lines = _lines(path, read_text(path, _MOST_SPELLING_MEGABYTES))
    for reading, read in {"as a heading": lines.headings, **lines.doubts}.items():
        if read:
            warn(f"{place(path)}: read {', '.join(map(excerpt, read))} {reading}")
    return _as_written(lines.entries, keep)


def accents_in(path: str | None, keep: str) -> dict[str, str]:
    """How a `--words` file writes its words. A pipe can't be read a second time."""
    if path is None or not os.path.isfile(os.path.expanduser(path)):
        return {}
    text = read_text(path, MOST_MEGABYTES)
    if text.isascii():
        return {}
    entries = _lines(path, text).entries
    if "ı" in keep:
        entries = [entry.replace("I", "ı").replace("İ", "i") for entry in entries]
    return _as_written(map(str.lower, entries), keep)


def _lines(path: str, text: str) -> WordLines:
    return WordLines(composed(text), spreadsheet=is_spreadsheet(path))


def _as_written(entries: Iterable[str], keep: str) -> dict[str, str]:
    """Each folded word, with all its spellings: `papa/papá`."""
    written = list({entry.lower(): entry for entry in entries}.values())
    folded = fold("\n".join(written), keep).split("\n")
    words: dict[str, str] = {}
    for word, entry in zip(folded, written, strict=False):
        words[word] = f"{words[word]}/{entry}" if word in words else entry
    return words
