"""How a `--words` file spells its words, so that a key can spell them so too."""

import os

from boggle_tui.engine.reading.text import read_text
from boggle_tui.engine.reading.word_file import MOST_MEGABYTES
from boggle_tui.engine.reading.word_layouts import entries_in
from boggle_tui.language.model import Language


def spellings_in(path: str | None, language: Language) -> dict[str, str]:
    """Each word of a `--words` file as it is played, with its spellings there: `papa/papá`.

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
    written = list({entry.lower(): entry for entry in entries}.values())
    words: dict[str, str] = {}
    for word, entry in zip(alphabet.fold("\n".join(written)).split("\n"), written, strict=False):
        words[word] = f"{words[word]}/{entry}" if word in words else entry
    return words
