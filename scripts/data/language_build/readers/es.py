"""Spanish: the dictionary of Santiago Bosio and others."""

import re
from collections.abc import Iterator

from scripts.data.language_build.frequency import zipf_in
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.packages import Packages, common_licence
from scripts.data.language_build.source import Family, Source, all_forms

_DICTIONARY = ("dictionary-es", "4.0.0")
# The flags of -ción, -dura, -miento, -ble and the like.
_DERIVATIONS = "ABCFHJKLMOPQT"
_DIMINUTIVES = ("ito", "ita", "itos", "itas", "ísimo", "ísima", "ísimos", "ísimas")
_BASE_FROM, _DIMINUTIVE_FROM = 3.5, 2


def read(packages: Packages) -> Source:
    hunspell = _hunspell(packages)
    entries = [it for entry in hunspell.entries() for it in hunspell.with_prefixes(entry)]
    families = [family for entry in entries for family in hunspell.families(entry, _DERIVATIONS)]
    return Source(
        families + list(_diminutives(families, hunspell.names())),
        notices={
            "dictionary-es": packages.npm(*_DICTIONARY, "license"),
            "MPL-1.1": common_licence("MPL-1.1"),
        },
    )


def names(packages: Packages) -> set[str]:
    return _hunspell(packages).names()


def _diminutives(families: list[Family], named: set[str]) -> Iterator[Family]:
    """Families of the -ito and -ísimo forms that are in use and that the dictionary lacks."""
    zipf, taken = zipf_in("es"), all_forms(families) | named
    for family in families:
        if len(family.lemma) > 3 and family.lemma[-1] in "aeo" and zipf(family.lemma) >= _BASE_FROM:
            stem = re.sub("z$", "c", re.sub("g$", "gu", re.sub("c$", "qu", family.lemma[:-1])))
            guesses = {stem + ending for ending in _DIMINUTIVES} - taken
            if forms := {form for form in guesses if zipf(form) >= _DIMINUTIVE_FROM}:
                yield Family(family.lemma, frozenset({family.lemma, *forms}), by_frequency=True)


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*(packages.npm(*_DICTIONARY, file) for file in ("index.aff", "index.dic")))
