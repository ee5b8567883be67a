"""Polish: the dictionary of Marek Futrega and others, with the headwords of PoliMorf.

The dictionary is made for checking spelling, so it also has abbreviations, the parts of foreign
phrases, and names in lower case, for a car or a breed that is called so.
"""

import re
from collections.abc import Iterable, Iterator

from boggle_tui.language.files import settings
from scripts.data.language_build.freedict import freedict_notice, freedict_senses
from scripts.data.language_build.frequency import zipf_in, zipf_less_slips
from scripts.data.language_build.headwords import TABLES, Headwords
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.kept_families import kept_families
from scripts.data.language_build.libreoffice import LibreOfficeDictionary
from scripts.data.language_build.packages import Packages, common_licence
from scripts.data.language_build.source import NEVER, Family, Source

_DICTIONARY = LibreOfficeDictionary("hunspell-pl", "pl_PL", "ISO-8859-2")
_FREEDICT = ("pol", ("eng", "rus", "deu", "spa", "fra", "ita", "swe", "por", "nld", "fin"))
_PARTS = ("adj", "adp", "adv", "aux", "noun", "num", "pron", "verb")
_PREFIXES = ("nie", "naj")
_SLIP_RATE = 0.04
_WELL_KNOWN_FROM = 2.7
_LONGEST_ABBREVIATION = 4
# Wiktionary opens the sense of a plant or an animal with its Latin name, and a particle's with "…".
_LEAD = re.compile(r"^(?:[A-Z][a-z]+(?: [A-Za-z.]+){0,4}, |…)")
_PERFECTIVE = re.compile(r"aspekt dokonany od:? (\w+)")
_POINTER = re.compile(r"\bod:|^od \w+$")
# Technical senses and slang are widely translated, which would put them before the usual sense.
_UNUSUAL = re.compile(
    r"pierwiastek chemiczny|walut|jednostka monetarna|litera alfabetu|język z |gatunek piwa"
    r"|stosunek (płciowy|oralny|seksualny)|fellatio|penis|marihuana|narkotyk|prostytutk"
)

# Headwords whose forms are nearly always meant as those of another word: liny is of lina, not lin.
# Without a sense, they don't come before that word.
_SELDOM_MEANT = """
    ameryk anta arab art białe bona burek china dorada ferm filia fok ford gal glin honda id
    ista jarka karty klasy koma kopeć księży lejc lima lir mach majka mars masy mać morka nur
    nuty obój osi par pasy postaw real remiz ryt satyr siłą statki suk słonka tenże tul ucha
    wrony zabity łam
"""


def read(packages: Packages) -> Source:
    senses = freedict_senses(packages, *_FREEDICT)
    families = kept_families(
        packages, lambda: _families(packages, set(senses)), Headwords, Hunspell
    )
    doubtful = names(packages).difference(senses, settings("pl/glosses.tsv"))
    shown = senses.keys() - _SELDOM_MEANT.split()
    return Source(
        list(_without_names(families, doubtful)),
        notices={
            "hunspell-pl": _DICTIONARY.notice(packages),
            "Apache-2.0": common_licence("Apache-2.0"),
            "polimorf": packages.pypi(*TABLES, "pl_license.txt"),
            "freedict": freedict_notice(packages, *_FREEDICT),
        },
        senses={word: _usual_first(senses[word], senses) for word in shown},
        zipf=zipf_less_slips("pl", _SLIP_RATE),
    )


def names(packages: Packages) -> set[str]:
    return _hunspell(packages).names()


def _families(packages: Packages, defined: set[str]) -> Iterator[Family]:
    hunspell = _hunspell(packages)
    headwords = Headwords(packages, *(f"pl_lemma_lookup_{part}" for part in _PARTS))
    headwords.add(defined)
    for entry in (it for word in hunspell.entries() for it in hunspell.with_prefixes(word)):
        if entry.flags or headwords.knows(entry.word) or not _looks_like_no_word(entry.word):
            (entered,) = hunspell.families(entry)
            yield headwords.refiled(entered, _PREFIXES)


def _looks_like_no_word(entry: str) -> bool:
    """Whether an entry that has no other form is likely an abbreviation or an English word."""
    return len(entry) <= _LONGEST_ABBREVIATION or zipf_in("en")(entry) > zipf_in("pl")(entry)


def _without_names(families: Iterable[Family], doubtful: set[str]) -> Iterator[Family]:
    """The families, less those whose headword is in `doubtful` and is well known.

    The other doubtful ones are kept but never common, as many a surname is a real noun too.
    """
    for family in families:
        if family.lemma not in doubtful:
            yield family
        elif zipf_in("pl")(family.lemma) < _WELL_KNOWN_FROM:
            yield family._replace(common_from=NEVER)


def _usual_first(text: str, senses: dict[str, str]) -> str:
    """A headword's senses, with the unusual ones last and none that only names another word.

    A perfective verb has the senses of the imperfective one that it points to.
    """
    if perfective := _PERFECTIVE.match(text):
        text = senses.get(perfective[1], text)
    whole = (_LEAD.sub("", it) for it in text.split(" | ") if not _POINTER.search(it))
    return " | ".join(sorted(whole, key=lambda it: bool(_UNUSUAL.search(it))))


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*_DICTIONARY.texts(packages))
