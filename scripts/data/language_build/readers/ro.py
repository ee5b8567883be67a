"""Romanian: the dictionary of Lucian Constantin and others, with the headwords of spaCy's table."""

from scripts.data.language_build.frequency import zipf_less_slips
from scripts.data.language_build.headwords import LISTS_NOTICE, TABLES, Headwords
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.libreoffice import LibreOfficeDictionary
from scripts.data.language_build.packages import Packages, common_licence
from scripts.data.language_build.source import Source, all_forms

_DICTIONARY = LibreOfficeDictionary("hunspell-ro", "ro_RO")
# Much Romanian is typed without accents, so tara (a tare) seems nearly as frequent as țara.
_SLIP_RATE = 0.2


def read(packages: Packages) -> Source:
    hunspell, headwords = _hunspell(packages), Headwords(packages, "ro_lemma_lookup")
    # The dictionary lets re- and ne- stand before nearly any word.
    entries = (
        word
        for entry in hunspell.entries()
        for word in hunspell.with_prefixes(entry)
        if word is entry or headwords.knows(word.word)
    )
    families = [family for entry in entries for family in hunspell.families(entry)]
    forms = all_forms(families)
    # Such as dându, which stands only before a hyphen.
    with_linking_u = (form for form in forms if form.endswith("u") and form[:-1] in forms)
    halves = {form for form in with_linking_u if not headwords.knows(form)}
    return Source(
        [headwords.refiled(it._replace(forms=it.forms - halves), ("ne",)) for it in families],
        notices={
            "hunspell-ro": _DICTIONARY.notice(packages),
            "MPL-1.1": common_licence("MPL-1.1"),
            "spacy-lookups-data": packages.pypi(*TABLES, "LICENSE"),
            "lemmatization-lists": LISTS_NOTICE,
        },
        zipf=zipf_less_slips("ro", _SLIP_RATE),
    )


def names(packages: Packages) -> set[str]:
    return _hunspell(packages).names()


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*_DICTIONARY.texts(packages))
