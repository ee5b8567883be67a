"""Portuguese: the European dictionary, and the Brazilian words that are in use."""

import re
from collections.abc import Iterator

from scripts.data.language_build.frequency import zipf_in
from scripts.data.language_build.hunspell import Hunspell, HunspellEntry
from scripts.data.language_build.packages import Packages, common_licence
from scripts.data.language_build.source import NEVER, Family, Source, all_forms

_EUROPEAN = ("hunspell-pt-pt", "1:7.5.0-1")
_WORD_LIST = ("wportuguese", "20220621-1")
_BRAZILIAN = ("dictionary-pt", "4.0.0")
_NO_WORD = re.compile(r"CAT=(np|pref|punct)|ABR")
# The flags of -mente, -dade, -ismo, -ção, -dor and the like.
_DERIVATIONS = "mHqrditcCMnDvBoywjGJ"
_BRAZILIAN_FROM = 2


def read(packages: Packages) -> Source:
    european = list(_european_families(packages))
    credits = packages.debian(*_EUROPEAN, "usr/share/doc/*/copyright").split("\n\n")
    return Source(
        european + list(_brazilian_families(packages, european)),
        notices={
            "hunspell-pt-pt": next(it for it in credits if "dictionaries/pt_PT/*" in it) + "\n",
            "wportuguese": packages.debian(*_WORD_LIST, "usr/share/doc/*/copyright"),
            "dictionary-pt": packages.npm(*_BRAZILIAN, "license"),
            "MPL-1.1": common_licence("MPL-1.1"),
        },
    )


def names(packages: Packages) -> set[str]:
    return _european(packages).names() | _brazilian(packages).names()


def _european_families(packages: Packages) -> Iterator[Family]:
    hunspell = _european(packages)
    listed = set(packages.debian(*_WORD_LIST, "usr/share/dict/portuguese").split())
    words = (entry for entry in hunspell.entries() if not _NO_WORD.search(entry.tags))
    for entry in (it for word in words for it in hunspell.with_prefixes(word)):
        own, *derived = hunspell.families(entry, _DERIVATIONS)
        for family in (own._replace(lemma=_lemma(entry)), *derived):
            yield family._replace(forms=family.forms & listed)


def _lemma(entry: HunspellEntry) -> str:
    """The headword of an entry: the one that its tags name, if it is irregular, or its word."""
    headword = re.match(r"\[\$(\w+)\$", entry.tags)
    return headword[1] if headword else entry.word


def _brazilian_families(packages: Packages, european: list[Family]) -> Iterator[Family]:
    """Families of the Brazilian forms that are in use and that the European ones lack."""
    hunspell, zipf, known = _brazilian(packages), zipf_in("pt"), all_forms(european)
    # This dictionary has many names in lower case too.
    named = names(packages) - known
    headwords = {family.lemma for family in european}
    for entry in (it for it in hunspell.entries() if zipf(it.word) >= _BRAZILIAN_FROM):
        (family,) = hunspell.families(entry)
        if new := set(filter(zipf, family.forms - known - _hyphen_stems(family))):
            # A European headword is not repeated, or its frequency would vouch for odd forms: risa.
            forms = new if entry.word in headwords else {entry.word, *new}
            common_from = NEVER if entry.word in named else 0
            yield Family(entry.word, frozenset(forms), common_from, by_frequency=True)


def _hyphen_stems(family: Family) -> set[str]:
    """A verb's forms that stand only before a hyphen and a pronoun: falá-lo, falamo-nos."""
    if not family.lemma.endswith("r"):
        return set()
    infinitives = {family.lemma[:-2] + vowel for vowel in "áêíô"}
    return infinitives | {form[:-1] for form in family.forms if form.endswith("mos")}


def _european(packages: Packages) -> Hunspell:
    files = (f"usr/share/hunspell/pt_PT.{kind}" for kind in ("aff", "dic"))
    return Hunspell(*(packages.debian(*_EUROPEAN, file) for file in files))


def _brazilian(packages: Packages) -> Hunspell:
    return Hunspell(*(packages.npm(*_BRAZILIAN, file) for file in ("index.aff", "index.dic")))
