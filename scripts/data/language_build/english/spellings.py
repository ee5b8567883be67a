"""SCOWL's lists of words, and which of its British and American spellings are the same word."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from scripts.data.language_build.english.sources import SCOWL
from scripts.data.language_build.packages import Packages

EVERYDAY_LEVEL, COMMON_LEVEL, RARE_LEVEL = 20, 50, 80
PLAYABLE = re.compile("[a-z]{3,}")
# Each regular difference, as a pattern and what replaces it in both countries' spellings.
DIFFERENCES = (
    ("ou(?=r|l)", "o"),
    ("(?<=[iy])s(?=[aei])", "z"),
    ("[ao]e(?=..)", "e"),
    ("(?<=[bcghtv])r(e(?!d)|(?=ed|ing))", "er"),
    ("ll", "l"),
    ("enc(?=e|ing)", "ens"),
    ("aught", "aft"),
    ("ough", "ow"),
    ("ph", "f"),
)
# These differ from another word only as a British spelling would.
OTHER_WORDS = {"aeros", "prised"}


def without_accents(text: str) -> str:
    marked = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in marked if not unicodedata.combining(letter))


def scowl_words(packages: Packages, spellings: Iterable[str], level: int) -> set[str]:
    """SCOWL's playable words of these spellings, up to this level.

    Names, abbreviations and contractions are left out, as SCOWL keeps them in other files.
    """
    folder = packages.debian_folder(*SCOWL) / "usr/share/dict/scowl"
    return {
        word
        for spelling in spellings
        for file in folder.glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= level
        for word in without_accents(file.read_text(encoding="utf-8")).split()
        if PLAYABLE.fullmatch(word)
    }


def neutral(word: str) -> str:
    """The word with the regular differences taken out, so that colour and color give the same."""
    for pattern, replacement in DIFFERENCES:
        word = re.sub(pattern, replacement, word)
    return word


def american_spellings(packages: Packages) -> dict[str, str]:
    """The American spelling of each British one that differs from it in a regular way."""
    american, british = (scowl_words(packages, [it], RARE_LEVEL) for it in ("american", "british"))
    by_neutral = defaultdict(list)
    for word in sorted(american - british):
        by_neutral[neutral(word)].append(word)
    matches = {word: by_neutral[neutral(word)] for word in sorted(british - american - OTHER_WORDS)}
    return {word: found[0] for word, found in matches.items() if len(found) == 1}
