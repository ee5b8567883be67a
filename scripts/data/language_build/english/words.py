"""Build the English word lists from Debian's scowl package."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from boggle_tui.language.english_wordbook import TIER_FILES
from boggle_tui.language.model import Language
from scripts.data.language_build.corrections import Corrections
from scripts.data.language_build.english.sources import SCOWL, tier_words
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.writing import DATA, write_list, write_text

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


def scowl_words(folder: Path, spellings: Iterable[str], level: int) -> set[str]:
    """The playable words of these spellings, up to this level, in SCOWL's folder.

    Names, abbreviations and contractions are left out, as SCOWL keeps them in other files.
    """
    return {
        word
        for spelling in spellings
        for file in folder.glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= level
        for word in without_accents(file.read_text(encoding="utf-8")).split()
        if PLAYABLE.fullmatch(word)
    }


def build_words(english: Language, packages: Packages) -> None:
    """Write the common, rare and everyday lists, and SCOWL's notice."""
    folder, scowl = DATA / english.code, packages.debian_folder(*SCOWL) / "usr/share/dict/scowl"
    corrections = Corrections(folder / "corrections.tsv")
    left_out = corrections.words("drop") | tier_words("unlisted")
    demoted = corrections.words("rare") | tier_words("adult")
    familiar = scowl_words(scowl, COMMON_SPELLINGS, COMMON_LEVEL) | corrections.words("common")
    known = scowl_words(scowl, COMMON_SPELLINGS + OTHER_SPELLINGS, RARE_LEVEL) | demoted
    common = familiar - demoted - left_out
    everyday = common & scowl_words(scowl, COMMON_SPELLINGS, EVERYDAY_LEVEL)
    tiers = {"common": common, "rare": known - common - left_out, "everyday": everyday}
    for tier, words in tiers.items():
        write_list(DATA / TIER_FILES[tier], sorted(words))
    write_text(folder / "LICENSE-scowl.txt", packages.debian(*SCOWL, "usr/share/doc/*/copyright"))
