"""The words that change tier in British English, from SCOWL's lists of each spelling."""

import re

from boggle_tui.language.model import Language
from scripts.data.language_build.corrections import Corrections
from scripts.data.language_build.english.sources import SCOWL
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.writing import DATA, write_list, write_text

# Patterns for the levels in SCOWL's file names: up to 20, up to 55 and up to 80.
_EVERYDAY, _COMMON, _ANY = "[12]0", "[1-5]?", "[1-8]?"


def build_british(language: Language, packages: Packages) -> None:
    """Write the lists of words that are common, everyday or rare in Britain, and SCOWL's notice."""
    folder = DATA / language.code

    def words(spelling: str, levels: str) -> set[str]:
        text = packages.debian(*SCOWL, f"usr/share/dict/scowl/{spelling}-words.{levels}")
        return set(re.findall("(?m)^[a-z]{3,}$", language.alphabet.fold(text)))

    corrections = Corrections(folder / "corrections.tsv")
    british = words("british", _COMMON) | corrections.words("common")
    american = words("american", _ANY) - words("english", _COMMON) | corrections.words("rare")
    write_list(folder / "to-common.txt", sorted(british))
    write_list(folder / "to-everyday.txt", sorted(words("british", _EVERYDAY)))
    write_list(folder / "to-rare.txt", sorted(american - british))
    write_text(folder / "LICENSE-scowl.txt", packages.debian(*SCOWL, "usr/share/doc/*/copyright"))
