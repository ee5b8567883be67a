"""Build the word lists in data/ from Debian's scowl package. docs/words.md has the recipe."""

import re
import shutil
import unicodedata
from collections.abc import Iterable

from sources import DATA, SCOWL, SCOWL_COPYRIGHT, adult_words, read_table, require, unlisted_words

EVERYDAY_LEVEL, COMMON_LEVEL, RARE_LEVEL = 20, 50, 80
COMMON_SPELLINGS = ("english", "american")
OTHER_SPELLINGS = (
    "british",
    "british_z",
    "british_variant_1",
    "british_variant_2",
    "variant_1",
    "variant_2",
    "variant_3",
)
PLAYABLE = re.compile("[a-z]{3,}")


def without_accents(text: str) -> str:
    marked = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in marked if not unicodedata.combining(letter))


def scowl_words(spellings: Iterable[str], level: int) -> set[str]:
    """Only the -words files: SCOWL keeps names, abbreviations and contractions in others."""
    return {
        word
        for spelling in spellings
        for file in SCOWL.glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= level
        for word in without_accents(file.read_text(encoding="utf-8")).split()
        if PLAYABLE.fullmatch(word)
    }


def corrections() -> dict[str, set[str]]:
    moved: dict[str, set[str]] = {"common": set(), "rare": set(), "drop": set()}
    for tier, words in read_table("word-corrections.tsv"):
        moved[tier].update(words.split())
    return moved


def write_words(name: str, words: set[str]) -> None:
    (DATA / name).write_text("".join(f"{word}\n" for word in sorted(words)), encoding="utf-8")
    print(f"{name}: {len(words):,} words")


def main() -> None:
    require(SCOWL, "scowl")
    moved = corrections()
    left_out = moved["drop"] | unlisted_words()
    demoted = moved["rare"] | adult_words()
    familiar = scowl_words(COMMON_SPELLINGS, COMMON_LEVEL) | moved["common"]
    known = scowl_words(COMMON_SPELLINGS + OTHER_SPELLINGS, RARE_LEVEL) | demoted
    common = familiar - demoted - left_out
    write_words("words.txt", common)
    write_words("words-rare.txt", known - common - left_out)
    write_words("words-everyday.txt", common & scowl_words(COMMON_SPELLINGS, EVERYDAY_LEVEL))
    shutil.copyfile(SCOWL_COPYRIGHT, DATA / "LICENSE-scowl.txt")


if __name__ == "__main__":
    main()
