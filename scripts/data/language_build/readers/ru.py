"""Russian: Alexander Lebedev's dictionary, with the headwords of spaCy's table."""

from scripts.data.language_build.frequency import zipf_in
from scripts.data.language_build.headwords import LISTS_NOTICE, TABLES, Headwords
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.libreoffice import LibreOfficeDictionary
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.source import Family, Source, all_forms

_DICTIONARY = LibreOfficeDictionary("hunspell-ru", "ru_RU")
_PREFIXES = ("не", "наи", "по")
# Headwords that the table takes for forms of another word, as it does век for one of веко.
_OWN_HEADWORDS = frozenset(
    {
        *("белок", "бита", "бук", "век", "весь", "вольт", "глазок", "гриф", "дива", "домен"),
        *("душа", "кола", "кошка", "лев", "личный", "маркер", "нары", "ничья", "оптика"),
        *("осадок", "пивной", "пол", "сук", "тесто", "чад", "чудный"),
    }
)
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

    def refiled(family: Family) -> Family:
        return family if family.lemma in _OWN_HEADWORDS else headwords.refiled(family, _PREFIXES)

    return Source(
        [refiled(family) for family in proper if family.forms],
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
