"""What a word means, from the shipped extract of WordNet and our own glosses.

The file has a line for each word: the word, then its senses, parted by tabs. A sense is
`part|gloss`, or `part|=lemma` where the word is a form of another (wolves, ran).
Each initial letter is an xz stream of its own, so a look-up unpacks only what it needs.
"""

import lzma
from functools import cache
from string import ascii_lowercase

from boggle_tui.engine.shipped import data_file
from boggle_tui.language.model import Sense

DEFINITIONS_FILE = "en/definitions.xz"
MOST_SENSES = 3
_XZ_MAGIC = b"\xfd7zXZ\x00"


def define(word: str) -> tuple[Sense, ...]:
    """Up to three senses of an English word and of its base forms, the most used first.

    It is () for a word that has no definition.
    """
    word = word.lower()
    if not (word.isascii() and word.isalpha()):
        return ()
    return tuple(_sense(word, part, text) for part, text in _entry(word)[:MOST_SENSES])


def unpack_all() -> None:
    """Unpack every letter's definitions now, so that no later look-up waits."""
    for initial in ascii_lowercase:
        _lines(initial)


def _sense(word: str, part: str, text: str) -> Sense:
    """The sense that a field of the word's line stands for. `=lemma` gives that lemma's gloss."""
    if not text.startswith("="):
        return Sense(word, part, text)
    lemma = text[1:]
    own = {its_part: gloss for its_part, gloss in _entry(lemma) if not gloss.startswith("=")}
    return Sense(lemma, part, own[part])


def _entry(word: str) -> list[list[str]]:
    """The part of speech and the text of each sense on the word's line, or [] if it has none."""
    lines = _lines(word[0])
    start = lines.find(f"\n{word}\t".encode())
    if start < 0:
        return []
    line = lines[start + 1 : lines.index(b"\n", start + 1)].decode()
    return [sense.split("|") for sense in line.split("\t")[1:]]


@cache
def _lines(initial: str) -> bytes:
    """The unpacked lines of the words that start with this letter."""
    # Searched as they are: a dict would take longer to build than a review spends looking.
    return lzma.decompress(_XZ_MAGIC + _streams()[initial])


@cache
def _streams() -> dict[str, bytes]:
    """Each initial letter's compressed bytes, without the xz signature."""
    with open(data_file(DEFINITIONS_FILE), "rb") as file:
        return dict(zip(ascii_lowercase, file.read().split(_XZ_MAGIC)[1:], strict=True))
