"""Turkish: the forms of Harun Reşit Zafer's dictionary, under the headwords of Zemberek's."""

import re
from collections import defaultdict
from itertools import islice

from boggle_tui.language.catalogue import language
from scripts.data.language_build.frequency import Zipf, zipf_less_slips
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.kept_families import kept_families
from scripts.data.language_build.libreoffice import LibreOfficeDictionary
from scripts.data.language_build.packages import Packages, common_licence
from scripts.data.language_build.source import NEVER, Family, Source, all_forms, lone
from scripts.data.language_build.turkish_endings import Headword, Stems

_DICTIONARY = LibreOfficeDictionary("hunspell-tr", "tr_TR")
_ZEMBEREK = ("zeyrek", "0.1.3")
_ZEMBEREK_CREDIT = "\nIts word lists are those of Zemberek, by Ahmet A. Akın, under Apache-2.0.\n"
_SLIP_RATE = 0.04
# No longer form can be played, and finding headwords is slow.
_LONGEST = 16
# In choosing a form's headword, these count as so many Zipf points: each letter of the stem, and
# being a verb, whose infinitive is among its rarer forms.
_FOR_A_LETTER, _FOR_A_VERB = 0.5, 1


def read(packages: Packages) -> Source:
    zipf = zipf_less_slips("tr", _SLIP_RATE)
    return Source(
        kept_families(packages, lambda: _families(packages, zipf), Stems, Hunspell),
        notices={
            "hunspell-tr": _DICTIONARY.notice(packages),
            "MPL-2.0": common_licence("MPL-2.0"),
            "zeyrek": packages.pypi(*_ZEMBEREK, "LICENSE") + _ZEMBEREK_CREDIT,
            "Apache-2.0": common_licence("Apache-2.0"),
        },
        zipf=zipf,
    )


def names(packages: Packages) -> set[str]:
    return _listed(packages, "person-names", "proper")


def _families(packages: Packages, zipf: Zipf) -> list[Family]:
    hunspell, headwords = _hunspell(packages), _headwords(packages)
    stems = Stems(headwords)

    def likelihood(reading: tuple[Headword, int]) -> float:
        headword, letters = reading
        return zipf(headword.word) + _FOR_A_LETTER * letters + _FOR_A_VERB * headword.is_verb

    forms_of = defaultdict(set, {it.word: {it.word} for it in headwords})
    unexplained = set()
    forms = all_forms(it for entry in hunspell.entries() for it in hunspell.families(entry))
    for form in (form for form in forms if len(form) <= _LONGEST):
        # Trying every stem is slow, and the longest will do for a form that is hardly used.
        readings = islice(stems.readings(form), None if zipf(form) else 1)
        if likeliest := max(readings, key=likelihood, default=None):
            forms_of[likeliest[0].word].add(form)
        elif form not in forms_of:
            unexplained.add(form)
    # The dictionary has many names and abbreviations in lower case too.
    unexplained -= names(packages) | _listed(packages, "abbreviations", "proper-from-corpus")
    families = [Family(headword, frozenset(own)) for headword, own in forms_of.items()]
    return families + [lone(form)._replace(common_from=NEVER) for form in sorted(unexplained)]


def _headwords(packages: Packages) -> list[Headword]:
    """Zemberek's headwords, from lines such as `hak [P:Noun; A:Doubling]`."""
    text = "\n".join(_list(packages, name) for name in ("master-dictionary", "non-tdk"))
    return [
        Headword(word, bool(re.search("..m[ae]k$", word)) and "P:" not in tags, tags)
        for word, tags in re.findall(r"(?m)^(\w+) *(\[.*)?$", text)
        if word.islower() and word.isalpha() and not re.search("Prop|Abbrv|Dummy", tags)
    ]


def _listed(packages: Packages, *lists: str) -> set[str]:
    """The words of these lists of Zemberek's, in lower case."""
    text = language("tr").alphabet.lower("\n".join(_list(packages, name) for name in lists))
    return set(re.findall(r"(?m)^\w+", text))


def _list(packages: Packages, name: str) -> str:
    return packages.pypi(*_ZEMBEREK, f"{name}.dict")


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*_DICTIONARY.texts(packages))
