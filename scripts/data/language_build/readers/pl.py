"""Polish: the dictionary of Marek Futrega and others, with the headwords of PoliMorf."""

import re
from collections.abc import Iterator

from scripts.data.language_build.freedict import freedict_notice, freedict_senses
from scripts.data.language_build.frequency import zipf_less_slips
from scripts.data.language_build.headwords import TABLES, Headwords
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.kept_families import kept_families
from scripts.data.language_build.libreoffice import LibreOfficeDictionary
from scripts.data.language_build.packages import Packages, common_licence
from scripts.data.language_build.source import NEVER, Family, Source

_DICTIONARY = LibreOfficeDictionary("hunspell-pl", "pl_PL", "ISO-8859-2")
_FREEDICT = ("pol", ("eng", "rus", "deu"))
_PARTS = ("adj", "adp", "adv", "aux", "noun", "num", "pron", "verb")
_PREFIXES = ("nie", "naj")
_SLIP_RATE = 0.04
# Wiktionary opens the sense of a plant or an animal with its Latin name.
_LATIN_NAME = re.compile(r"(?:^|(?<=\| ))[A-Z][a-z]+(?: [A-Za-z.]+){0,4}, ")


def read(packages: Packages) -> Source:
    senses = freedict_senses(packages, *_FREEDICT)
    return Source(
        kept_families(packages, lambda: _families(packages, set(senses)), Headwords, Hunspell),
        notices={
            "hunspell-pl": _DICTIONARY.notice(packages),
            "Apache-2.0": common_licence("Apache-2.0"),
            "polimorf": packages.pypi(*TABLES, "pl_license.txt"),
            "freedict": freedict_notice(packages, *_FREEDICT),
        },
        senses={word: _LATIN_NAME.sub("", text) for word, text in senses.items()},
        zipf=zipf_less_slips("pl", _SLIP_RATE),
    )


def names(packages: Packages) -> set[str]:
    return _hunspell(packages).names()


def _families(packages: Packages, defined: set[str]) -> Iterator[Family]:
    hunspell = _hunspell(packages)
    headwords = Headwords(packages, *(f"pl_lemma_lookup_{part}" for part in _PARTS))
    headwords.add(defined)
    # The dictionary has many names in lower case too, for a car or a breed that is called so.
    doubtful = hunspell.names() - defined
    for entry in (it for word in hunspell.entries() for it in hunspell.with_prefixes(word)):
        (entered,) = hunspell.families(entry)
        family = headwords.refiled(entered, _PREFIXES)
        yield family._replace(common_from=NEVER) if family.lemma in doubtful else family


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*_DICTIONARY.texts(packages))
