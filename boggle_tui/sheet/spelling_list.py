"""A teacher's words, as the dice spell them and as the teacher wrote them."""

import os
import re
from collections.abc import Iterable

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading.text import excerpt, place, read_text
from boggle_tui.engine.reading.word_file import MOST_MEGABYTES
from boggle_tui.engine.reading.word_layouts import entries_in
from boggle_tui.engine.spelling import Alphabet, composed
from boggle_tui.language.model import Language
from boggle_tui.sheet.wording import Wording

# More than a sheet's 200 boards can hold.
MOST_SPELLING_WORDS = 2000

_MOST_SPELLING_MEGABYTES = 1
_BEFORE_AN_ENTRY = r"^|[\d\t]|[^\w\s]"
_LAST_WORD = r"[^\W\d]+ *(?:$|\t|[^\w\s])"


def read_spelling(path: str, language: Language, warn: Warn) -> dict[str, str]:
    """The entries of a teacher's list: each word as it is played, with the way it was written.

    Unlike `read_words`, it keeps names such as Wednesday, and entries that can't be played. `warn`
    hears of headings, dropped articles and doubtful lines. Raises `InputError` if the file can't be
    read or has over 2,000 words.
    """
    code_page = language.alphabet.code_page
    text = composed(read_text(path, _MOST_SPELLING_MEGABYTES, code_page=code_page, warn=warn))
    entries = entries_in(_without_articles(text, path, language, warn), path)
    words = _as_written(entries.words, language.alphabet)
    if len(words) > MOST_SPELLING_WORDS:
        limit = f"more than the limit of {MOST_SPELLING_WORDS:,}"
        raise InputError(f"{place(path)}: {len(words):,} spelling words, {limit}; split the list")
    for reading, read in {"as a heading": entries.headings, **entries.doubts}.items():
        if read:
            warn(f"{place(path)}: read {', '.join(map(excerpt, read))} {reading}")
    return words


def spellings_in(path: str | None, language: Language) -> dict[str, str]:
    """Each word of a `--words` file as it is played, with the way the file writes it.

    Words in plain capitals are left out, and others are put in lower case unless the language
    capitalises its nouns. It is empty without a file, and for a pipe, which can't be read again.
    """
    if path is None or not os.path.isfile(os.path.expanduser(path)):
        return {}
    alphabet = language.alphabet
    # The file's notes were given when its words were loaded.
    text = read_text(path, MOST_MEGABYTES, code_page=alphabet.code_page, warn=lambda note: None)
    lower = alphabet.lower if alphabet.case_pairs else str.lower
    entries = (
        lower(entry) if language.capitals_mark_names or entry.isupper() else entry
        for entry in entries_in(text, path).words
        # Plain capitals, as in a word game's list, tell nothing of how a word is spelled.
        if not (entry.isupper() and entry.isascii())
    )
    return _as_written(entries, alphabet)


def _without_articles(text: str, path: str, language: Language, warn: Warn) -> str:
    """The list's text without the articles before its nouns (`der Hund`). A title keeps its own.

    `warn` is told which articles were left out.
    """
    articles = "|".join(Wording(language).articles).replace("'", "['’]")
    if not articles:
        return text
    pattern = rf"(?im)({_BEFORE_AN_ENTRY}) *({articles})(?:(?<=['’])| +)(?={_LAST_WORD})"
    first = text.strip().partition("\n")[0].strip()
    is_title = first[:1].isupper() and first in entries_in(text, path).headings
    title, rest = (first, text.lstrip()[len(first) :]) if is_title else ("", text)
    if not (found := dict.fromkeys(it for _, it in re.findall(pattern, rest))):
        return text
    warn(f"left out the articles before the spelling words: {', '.join(found)}")
    return title + re.sub(pattern, lambda match: f"{match[1]} ".lstrip(" "), rest)


def _as_written(entries: Iterable[str], alphabet: Alphabet) -> dict[str, str]:
    """Each word as it is played, with its spellings among the entries joined so: `papa/papá`."""
    written = list({entry.lower(): entry for entry in entries}.values())
    folded = alphabet.fold("\n".join(written)).split("\n")
    words: dict[str, str] = {}
    for word, entry in zip(folded, written, strict=False):
        words[word] = f"{words[word]}/{entry}" if word in words else entry
    return words
