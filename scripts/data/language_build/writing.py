"""Write a language's files, in the forms that boggle_tui/language reads."""

import codecs
import lzma
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise, takewhile
from pathlib import Path

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.files import NOTHING_SHARED
from scripts.data.language_build.source import Family

DATA = Path(__file__).resolve().parents[3] / "data"


def write_list(path: Path, words: Iterable[str]) -> None:
    """Write a word to a line: packed if the file is .xz, and in rot13 if its name says so."""
    if path.suffix == ".xz":
        write_xz(path, _packed(words))
    else:
        text = "".join(f"{word}\n" for word in words)
        write_text(path, codecs.encode(text, "rot13") if ".rot13." in path.name else text)


def usual_last(spellings: list[str], alphabet: Alphabet) -> list[str]:
    """The spellings in two sorted parts: the others, and then the last one given for each word.

    A packed list is quick to search if its capitals are not mixed in among its small letters.
    """
    usual = set({alphabet.fold(spelling): spelling for spelling in spellings}.values())
    return sorted(spellings, key=lambda spelling: (spelling in usual, spelling))


def write_families(path: Path, families: Iterable[Family]) -> None:
    """Write the families as patterns of endings, then stems, then each stem's pattern number."""
    rows = sorted(set(map(_stem_and_pattern, families)))
    patterns = [pattern for pattern, _ in Counter(it for _, it in rows).most_common()]
    numbers = {pattern: str(number) for number, pattern in enumerate(patterns)}
    parts = (
        "\n".join(patterns),
        _packed(stem for stem, _ in rows),
        " ".join(numbers[pattern] for _, pattern in rows),
    )
    write_xz(path, "\n\n".join(parts))


def write_xz(path: Path, text: str) -> None:
    # Text has no alignment, and a small dictionary keeps the reader's memory small.
    options = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "pb": 0}
    path.write_bytes(lzma.compress(text.encode(), filters=[{**options, "dict_size": 2**22}]))


def write_text(path: Path, text: str) -> None:
    path.write_bytes(text.encode())


def _stem_and_pattern(family: Family) -> tuple[str, str]:
    """The start that a family's words share, and their endings with commas between them."""
    words = [family.lemma, *sorted(family.forms)]
    stem = _shared_start(words)
    return stem, ",".join(word[len(stem) :] for word in words)


def _shared_start(words: Iterable[str]) -> str:
    alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in alike)


def _packed(lines: Iterable[str]) -> str:
    """The lines as one text, each with a count in place of the start it shares with the last."""
    packed = []
    for previous, line in pairwise(["", *lines]):
        shared = len(_shared_start([previous, line]))
        packed.append(chr(NOTHING_SHARED + shared) + line[shared:])
    return "\n".join(packed)
