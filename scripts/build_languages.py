"""Build the folders of data/ from their source packages. docs/languages.md has the recipe."""

import json
import re
from argparse import ArgumentParser
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from language_build import readers
from language_build.british import build_british
from language_build.corrections import Corrections
from language_build.dice import derive_dice
from language_build.frequency import wordfreq_notice, zipf_in
from language_build.glosses import gloss
from language_build.packages import Packages
from language_build.source import Source
from language_build.tiers import Judge, Tiers, make_tiers
from language_build.writing import write_families, write_list, write_text, write_xz
from platformdirs import user_cache_path
from sources import DATA

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.catalogue import DICE_SETS, language
from boggle_tui.language.folder import DEFINITIONS_FILE, FAMILY_FILES, TIER_FILES

READERS = {
    module.name: import_module(f"{readers.__name__}.{module.name}")
    for module in iter_modules(readers.__path__)
}
BRITISH = "en-GB"
OBSCENITIES = ("naughty-words", "1.2.0")
# Rare words this short turn up on boards often enough to be worth defining.
LONGEST_RARE_DEFINED = 5


@cache
def names_in(code: str, packages: Packages) -> set[str]:
    return set(READERS[code].names(packages))


def build(code: str, packages: Packages) -> None:
    folder, alphabet = DATA / code, language(code).alphabet
    source: Source = READERS[code].read(packages)
    corrections = Corrections(folder / "corrections.tsv")
    names = set().union(*(names_in(other, packages) for other in READERS))
    judge = Judge(zipf_in(code), names, names_in(code, packages))
    obscenities = {word.lower() for word in json.loads(packages.npm(*OBSCENITIES, f"{code}.json"))}
    tiers = make_tiers(source.families, judge, corrections, obscenities, alphabet)
    write_words(folder, tiers)
    write_dice(folder, {alphabet.fold(word) for word in tiers.common})
    if source.senses:
        glosses = {**definitions(source, tiers, alphabet), **corrections.glosses()}
        write_xz(folder / DEFINITIONS_FILE, "\n".join(map("\t".join, sorted(glosses.items()))))
    notices = {
        **source.notices,
        "wordfreq": wordfreq_notice(packages),
        "naughty-words": packages.npm(*OBSCENITIES, "LICENSE"),
    }
    for name, text in notices.items():
        write_text(folder / f"LICENSE-{name}.txt", text)


def write_words(folder: Path, tiers: Tiers) -> None:
    for tier, name in TIER_FILES.items():
        write_list(folder / name, getattr(tiers, tier))
    for name, by_frequency in zip(FAMILY_FILES, (False, True), strict=True):
        if families := [it for it in tiers.families if it.by_frequency == by_frequency]:
            write_families(folder / name, families)


def write_dice(folder: Path, common: set[str]) -> None:
    """Only those that are missing, as new dice would change the board of every seed."""
    for name in DICE_SETS:
        side, path = int(name.partition("x")[0]), folder / f"dice-{name}.txt"
        if not path.exists():
            write_list(path, derive_dice(common, side * side))


def definitions(source: Source, tiers: Tiers, alphabet: Alphabet) -> dict[str, str]:
    common, unlisted = set(tiers.common), set(map(alphabet.fold, tiers.unlisted))

    def is_fit(text: str) -> bool:
        return unlisted.isdisjoint(re.findall(r"\w+", alphabet.fold(text)))

    lemmas = (
        family.lemma
        for family in tiers.families
        if len(family.lemma) <= LONGEST_RARE_DEFINED or not common.isdisjoint(family.forms)
    )
    glosses = {it: gloss(source.senses.get(it, ""), is_fit) for it in filter(is_fit, lemmas)}
    return {lemma: text for lemma, text in glosses.items() if text}


def main() -> None:
    known = [BRITISH, *READERS]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help=f"of {', '.join(known)} (default: all)")
    parser.add_argument("--cache", type=Path, default=user_cache_path("boggle-tui-sources"))
    arguments = parser.parse_args()
    if unknown := set(arguments.codes).difference(known):
        parser.error(f"no reader for {', '.join(sorted(unknown))}")
    packages = Packages(arguments.cache.resolve())
    for code in arguments.codes or known:
        if code == BRITISH:
            build_british(DATA / code, packages)
        else:
            build(code, packages)
        counts = (f"{len(set(language(code).words(it))):,} {it}" for it in ("rare", *TIER_FILES))
        print(f"{code}: {', '.join(counts)}")


if __name__ == "__main__":
    main()
