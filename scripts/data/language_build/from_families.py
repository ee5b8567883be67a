"""Build a language whose source lists word families, which is every one but English."""

import json
import re
from functools import cache
from importlib import import_module
from inspect import getsource
from pathlib import Path
from pkgutil import iter_modules
from zlib import crc32

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.files import settings
from boggle_tui.language.folder import DEFINITIONS_FILE, FAMILY_FILES, TIER_FILES
from boggle_tui.language.model import Language
from scripts.data.language_build import readers
from scripts.data.language_build.corrections import WordCorrections
from scripts.data.language_build.dice import derive_dice
from scripts.data.language_build.frequency import wordfreq_notice, zipf_in
from scripts.data.language_build.glosses import gloss
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.source import Source
from scripts.data.language_build.tiers import FrequencyJudge, Tiers, make_tiers
from scripts.data.language_build.writing import (
    DATA,
    write_families,
    write_list,
    write_text,
    write_xz,
)

READERS = {
    module.name: import_module(f"{readers.__name__}.{module.name}")
    for module in iter_modules(readers.__path__)
}
OBSCENITIES = ("naughty-words", "1.2.0")
# The languages that naughty-words lacks. Their corrections name all that is unlisted.
WITHOUT_OBSCENITIES = ("ro", "uk")
# The sources whose names count in every language. To add one would change every language's tiers.
SOURCES_OF_NAMES = ("de", "es", "fr", "it", "nl", "pt", "sv")
# Rare words this short turn up on boards often enough to be worth defining.
LONGEST_RARE_DEFINED = 5


@cache
def names_in(code: str, packages: Packages) -> set[str]:
    """The proper names in a language's source, in lower case, kept until its reader changes."""
    reader = READERS[code]
    name = f"names-{code}-{crc32(getsource(reader).encode()):x}.txt"
    return set(packages.kept(name, lambda: "\n".join(reader.names(packages))).splitlines())


def build_from_families(language: Language, packages: Packages) -> None:
    """Write the language's word lists, definitions, notices and any missing dice."""
    code, folder, alphabet = language.code, DATA / language.code, language.alphabet
    source: Source = READERS[code].read(packages)
    corrections = WordCorrections(folder / "corrections.tsv")
    names = set().union(*(names_in(other, packages) for other in (*SOURCES_OF_NAMES, code)))
    zipf = source.zipf or zipf_in(code)
    judge = FrequencyJudge(zipf, names, names_in(code, packages), source.lender)
    obscenities = obscenities_in(language, packages)
    tiers = make_tiers(source.families, judge, corrections, obscenities, alphabet)
    write_words(folder, tiers)
    write_dice(language, {alphabet.fold(word) for word in tiers.common})
    glosses = {**definitions(source, tiers, alphabet), **settings(f"{code}/glosses.tsv")}
    write_xz(folder / DEFINITIONS_FILE, "\n".join(map("\t".join, sorted(glosses.items()))))
    notices = {**source.notices, "wordfreq": wordfreq_notice(packages)}
    if obscenities:
        notices["naughty-words"] = packages.npm(*OBSCENITIES, "LICENSE")
    for name, text in notices.items():
        write_text(folder / f"LICENSE-{name}.txt", text)


def obscenities_in(language: Language, packages: Packages) -> set[str]:
    """The language's words in naughty-words, in lower case."""
    if language.code in WITHOUT_OBSCENITIES:
        return set()
    listed = json.loads(packages.npm(*OBSCENITIES, f"{language.code}.json"))
    return set(map(language.alphabet.lower, listed))


def write_words(folder: Path, tiers: Tiers) -> None:
    for tier, name in TIER_FILES.items():
        write_list(folder / name, getattr(tiers, tier))
    for name, by_frequency in zip(FAMILY_FILES, (False, True), strict=True):
        if families := [it for it in tiers.families if it.by_frequency == by_frequency]:
            write_families(folder / name, families)


def write_dice(language: Language, common: set[str]) -> None:
    """Write each set of dice that is missing. To replace one would change every seed's board."""
    for name, file in language.dice_files.items():
        path = DATA / file
        if not path.exists():
            side = int(name.partition("x")[0])
            write_list(path, derive_dice(common, side * side, language.alphabet))


def definitions(source: Source, tiers: Tiers, alphabet: Alphabet) -> dict[str, str]:
    """A short gloss for each headword that is short or has a common form.

    A headword is left out if it is offensive, or has no usable gloss without an offensive word.
    """
    common, unlisted = set(tiers.common), set(map(alphabet.fold, tiers.unlisted))

    def is_fit(text: str) -> bool:
        return unlisted.isdisjoint(re.findall(r"\w+", alphabet.fold(text)))

    lemmas = (
        family.lemma
        for family in tiers.families
        if family.lemma in source.senses
        and (len(family.lemma) <= LONGEST_RARE_DEFINED or not common.isdisjoint(family.forms))
    )
    glosses = {it: gloss(source.senses[it], is_fit) for it in filter(is_fit, lemmas)}
    return {lemma: text for lemma, text in glosses.items() if text}
