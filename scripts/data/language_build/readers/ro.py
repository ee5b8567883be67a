"""Romanian: the dictionary of Lucian Constantin and others, with the headwords of spaCy's table."""

from scripts.data.language_build.frequency import zipf_less_slips
from scripts.data.language_build.headwords import LISTS_NOTICE, TABLES, Headwords
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.libreoffice import LibreOfficeDictionary
from scripts.data.language_build.packages import Packages, common_licence
from scripts.data.language_build.source import Family, Source, all_forms, lone

_DICTIONARY = LibreOfficeDictionary("hunspell-ro", "ro_RO")
# Much Romanian is typed without accents, so tara (a tare) seems nearly as frequent as țara.
_SLIP_RATE = 0.2
# Endings that only a verb has, with that of its infinitive: scanaserăm is a form of scana.
_INFINITIVE_ENDINGS = {"aserăm": "a", "iserăm": "i", "âserăm": "î", "eam": "e"}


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
    with_added_u = (form for form in forms if form.endswith("u") and form[:-1] in forms)
    halves = {form for form in with_added_u if _is_half(form, headwords)}
    filed = [_filed(it._replace(forms=it.forms - halves), headwords) for it in families]
    # An entry may cover forms of other words, as ală does ale, so each also gets its own headword.
    known = sorted(filter(headwords.knows, forms - halves))
    singles = [headwords.refiled(lone(form)) for form in known]
    return Source(
        [*filed, *singles],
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


def _is_half(form: str, headwords: Headwords) -> bool:
    """Whether a word with an added u stands only before a hyphen or apostrophe, as dându does."""
    is_word = form.endswith(("au", "eu", "ou")) or headwords.knows(form)
    return form.endswith(("ându", "indu")) or not is_word


def _filed(family: Family, headwords: Headwords) -> Family:
    """The family under the table's headword, or under its infinitive if the table lacks a verb."""
    filed = headwords.refiled(family, ("ne",))
    return filed if headwords.knows(filed.lemma) else filed._replace(lemma=_infinitive(filed))


def _infinitive(family: Family) -> str:
    """A verb's infinitive, as the dictionary enters its first person. Other words keep theirs."""
    for ending, infinitive_ending in _INFINITIVE_ENDINGS.items():
        stems = (form.removesuffix(ending) for form in family.forms if form.endswith(ending))
        if found := family.forms.intersection(stem + infinitive_ending for stem in stems):
            return min(found)
    return family.lemma


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*_DICTIONARY.texts(packages))
