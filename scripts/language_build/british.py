"""The words that change tier in British English, from SCOWL's lists of each spelling."""

import re
from pathlib import Path

from boggle_tui.engine.spelling import Alphabet
from language_build.corrections import Corrections
from language_build.packages import Packages
from language_build.writing import write_list, write_text

_SCOWL = ("scowl", "2020.12.07-2")
# Patterns for the levels in SCOWL's file names: up to 20, up to 55 and up to 80.
_EVERYDAY, _COMMON, _ANY = "[12]0", "[1-5]?", "[1-8]?"


def build_british(folder: Path, packages: Packages) -> None:
    def words(spelling: str, levels: str) -> set[str]:
        text = packages.debian(*_SCOWL, f"usr/share/dict/scowl/{spelling}-words.{levels}")
        return set(re.findall("(?m)^[a-z]{3,}$", Alphabet().fold(text)))

    corrections = Corrections(folder / "corrections.tsv")
    british = words("british", _COMMON) | corrections.words("common")
    american = words("american", _ANY) - words("english", _COMMON) | corrections.words("rare")
    write_list(folder / "to-common.txt", sorted(british))
    write_list(folder / "to-everyday.txt", sorted(words("british", _EVERYDAY)))
    write_list(folder / "to-rare.txt", sorted(american - british))
    write_text(folder / "LICENSE-scowl.txt", packages.debian(*_SCOWL, "usr/share/doc/*/copyright"))
