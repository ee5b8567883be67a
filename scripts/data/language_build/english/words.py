"""Build the English word lists from Debian's scowl package."""

from boggle_tui.language.english_wordbook import TIER_FILES
from boggle_tui.language.model import Language
from scripts.data.language_build.corrections import WordCorrections
from scripts.data.language_build.english.sources import SCOWL, tier_words
from scripts.data.language_build.english.spellings import (
    COMMON_LEVEL,
    EVERYDAY_LEVEL,
    RARE_LEVEL,
    scowl_words,
)
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.writing import DATA, write_list, write_text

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


def build_words(english: Language, packages: Packages) -> None:
    """Write the common, rare and everyday lists, and SCOWL's notice."""
    folder = DATA / english.code
    corrections = WordCorrections(folder / "corrections.tsv")
    left_out = corrections.words("drop") | tier_words("unlisted")
    demoted = corrections.words("rare") | (tier_words("adult") - corrections.words("common"))
    familiar = scowl_words(packages, COMMON_SPELLINGS, COMMON_LEVEL) | corrections.words("common")
    known = scowl_words(packages, COMMON_SPELLINGS + OTHER_SPELLINGS, RARE_LEVEL) | demoted
    common = familiar - demoted - left_out
    everyday = common & scowl_words(packages, COMMON_SPELLINGS, EVERYDAY_LEVEL)
    tiers = {"common": common, "rare": known - common - left_out, "everyday": everyday}
    for tier, words in tiers.items():
        write_list(DATA / TIER_FILES[tier], sorted(words))
    write_text(folder / "LICENSE-scowl.txt", packages.debian(*SCOWL, "usr/share/doc/*/copyright"))
