"""Russian: Alexander Lebedev's dictionary, with the headwords of spaCy's table."""

from scripts.data.language_build.frequency import zipf_in
from scripts.data.language_build.headwords import LISTS_NOTICE, TABLES, Headwords
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.libreoffice import LibreOfficeDictionary
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.source import Source, all_forms

_DICTIONARY = LibreOfficeDictionary("hunspell-ru", "ru_RU")
_PREFIXES = ("не", "наи", "по")
# The dictionary's licence asks for this.
_MODIFIED = "\nThis is a modified version: the words are expanded, selected and corrected.\n"


def read(packages: Packages) -> Source:
    hunspell, headwords = _hunspell(packages), Headwords(packages, "ru_lemma_lookup")
    families = [family for entry in hunspell.entries() for family in hunspell.families(entry)]
    # The dictionary has each word with ё a second time, with е. Some of those, such as небо, are
    # other words.
    twins = (_undotted(form) for form in all_forms(families) if "ё" in form)
    undotted = {twin for twin in twins if not headwords.knows(twin)}
    proper = (family._replace(forms=family.forms - undotted) for family in families)
    written = zipf_in("ru")

    def zipf(form: str) -> float:
        if "ё" in form and _undotted(form) in undotted:
            return max(written(form), written(_undotted(form)))
        return written(form)

    return Source(
        [headwords.refiled(family, _PREFIXES) for family in proper if family.forms],
        notices={
            "hunspell-ru": _DICTIONARY.notice(packages) + _MODIFIED,
            "spacy-lookups-data": packages.pypi(*TABLES, "LICENSE"),
            "lemmatization-lists": LISTS_NOTICE,
        },
        zipf=zipf,
        lender="uk",
    )


def names(packages: Packages) -> set[str]:
    return _hunspell(packages).names()


def _undotted(word: str) -> str:
    return word.replace("ё", "е")


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*_DICTIONARY.texts(packages))
