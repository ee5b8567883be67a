"""Read a word list, and account for whatever in it is not a word."""

import re

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading.headings import has_heading_word
from boggle_tui.engine.reading.text import FilePath, excerpt, place, read_text, tell
from boggle_tui.engine.reading.word_layouts import entries_in
from boggle_tui.engine.spelling import Alphabet, is_word

LONGEST_WORD = 100
MOST_MEGABYTES = 128
# A list this long is a dictionary, where capitals mean something.
_DICTIONARY_SIZE = 1000
_SIGNS = {"'": "with an apostrophe", "’": "with an apostrophe", "-": "with a hyphen"}

Tally = dict[str, list[str]]
"""Entries that were skipped or in doubt, under the reason for it."""


def read_words(
    path: FilePath,
    alphabet: Alphabet,
    *,
    warn: Warn | None = None,
    capitals_mark_names: bool = True,
) -> list[str]:
    """The words of a file in order, with any repeats, in lower case and the alphabet's letters.

    `warn` hears what was skipped. With `capitals_mark_names`, a capitalised word in a mostly
    lower-case list is skipped as a name. Raises `InputError` if the file can't be read or has no
    usable word.
    """
    text = read_text(path, MOST_MEGABYTES, code_page=alphabet.code_page, warn=warn)
    # The usual dictionary needs none of the guesswork below, which would slow a long one.
    if _is_clean(text):
        return alphabet.fold(text).split()
    entries = entries_in(text, path)
    skipped: Tally = {"as a heading": entries.headings}
    words = _only_words(entries.words, alphabet, skipped)
    if capitals_mark_names:
        words = _without_names(words, skipped)
    accounts = [_tally_note("skipped", skipped, text), _tally_note("read", entries.doubts, text)]
    notes = "; ".join(filter(None, accounts))
    if not words:
        raise InputError(f"{place(path)}: no usable word" + (f"; {notes}" if notes else ""))
    if notes:
        tell(warn, f"{place(path)}: {notes}")
    return alphabet.fold("\n".join(words)).split()


def _is_clean(text: str) -> bool:
    """Whether the text is just one word to a line, of a to z in one case, with no header."""
    letters = text.encode().replace(b"\n", b"")
    is_plain = letters.isalpha() and (letters.islower() or letters.isupper())
    has_header = has_heading_word(text[:LONGEST_WORD].strip().partition("\n")[0])
    return is_plain and not has_header and max(map(len, text.split())) <= LONGEST_WORD


def _only_words(entries: list[str], alphabet: Alphabet, skipped: Tally) -> list[str]:
    """The entries that are words. The others are added to `skipped`, under the reason."""
    words = []
    for entry in entries:
        # Folding drops a sign that the language writes within words, as Ukrainian does in м'яч.
        if not (is_word(entry) or (alphabet.stand_ins and is_word(alphabet.fold(entry)))):
            faults = (fault for sign, fault in _SIGNS.items() if sign in entry)
            skipped.setdefault(next(faults, "with digits or signs"), []).append(entry)
        elif len(entry) > LONGEST_WORD:
            skipped.setdefault(f"of more than {LONGEST_WORD} letters", []).append(entry)
        else:
            words.append(entry)
    return words


def _without_names(words: list[str], skipped: Tally) -> list[str]:
    """The words without names such as `Paris`, which are added to `skipped`.

    Nothing is removed unless most words are in lower case. A list of 1,000 words or more also loses
    abbreviations such as NATO, if it has fewer of those than of names.
    """
    unusual = [word for word in words if not word.islower() and word != word.lower()]
    if 2 * len(unusual) >= len(words):
        return words
    names = [word for word in unusual if word.istitle()]
    others = [word for word in unusual if not word.istitle()]
    # Where capitals mark the names, they mark NATO, McCoy and kHz too.
    is_dictionary = len(words) >= _DICTIONARY_SIZE and len(others) < len(names)
    skipped["as a name"] = names
    skipped["as an abbreviation"] = others if is_dictionary else []
    unwanted = set(unusual if is_dictionary else names)
    return [word for word in words if word not in unwanted]


def _tally_note(verb: str, tally: Tally, text: str) -> str:
    """A note such as `skipped 2 with a hyphen (line 3: 'x-ray')`, or "" for an empty tally."""
    reasons = [
        f"{len(entries):,} {reason} ({_located_excerpt(entries[0], text)})"
        for reason, entries in tally.items()
        if entries
    ]
    return f"{verb} {', '.join(reasons)}" if reasons else ""


def _located_excerpt(entry: str, text: str) -> str:
    """The entry in quotes, after the number of the first line of `text` that has it.

    If `text` lacks the entry, there is no number.
    """
    start = re.escape(entry[:LONGEST_WORD])
    match = re.search(rf"(?<!\w){start}(?!\w)", text) or re.search(start, text)
    line = text.count("\n", 0, match.start()) + 1 if match else None
    return f"line {line}: {excerpt(entry)}" if line else excerpt(entry)
