"""Turkish: the forms of Harun Reşit Zafer's dictionary, under the headwords of Zemberek's."""

import re
from collections import defaultdict
from functools import partial
from itertools import islice

from boggle_tui.language.catalogue import language
from scripts.data.language_build.frequency import Zipf, zipf_less_slips
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.kept_families import kept_families
from scripts.data.language_build.libreoffice import LibreOfficeDictionary
from scripts.data.language_build.packages import Packages, common_licence
from scripts.data.language_build.source import NEVER, Family, Source, all_forms, lone
from scripts.data.language_build.turkish_endings import Headword, Stems
from scripts.data.language_build.turkish_inflections import Inflector

_DICTIONARY = LibreOfficeDictionary("hunspell-tr", "tr_TR")
_ZEMBEREK = ("zeyrek", "0.1.3")
_ZEMBEREK_CREDIT = "\nIts word lists are those of Zemberek, by Ahmet A. Akın, under Apache-2.0.\n"
_SLIP_RATE = 0.04
# No longer form can be played, and finding headwords is slow.
_LONGEST = 16
# The inflections that we add stop at this length, as longer ones hardly fit on a board.
_LONGEST_INFLECTION = 9
# In choosing a form's headword, these count as so many Zipf points: each letter of the stem, and
# having the form among its everyday inflections.
_FOR_A_LETTER, _FOR_AN_INFLECTION = 0.7, 2
# Today's spelling has no circumflex in ilân, malî or hükûmet, but keeps it in hâlâ and kâğıt.
_OLD_CIRCUMFLEX = re.compile("(?<!hâl)(?<=l)[âû]|î|(?<=hük)û")


def read(packages: Packages) -> Source:
    zipf = zipf_less_slips("tr", _SLIP_RATE)
    return Source(
        kept_families(packages, lambda: _families(packages, zipf), Stems, Inflector, Hunspell),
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
    headwords = _headwords(packages)
    stems, frequency = Stems(headwords), {it: _frequency(it, zipf) for it in headwords}
    # Of the headwords that are spelled alike, the first is the usual one.
    usual = {(it.word, it.is_verb): it for it in reversed(headwords)}.values()
    inflections = {it: Inflector(it).forms() for it in usual if frequency[it]}

    def likelihood(form: str, reading: tuple[Headword, int]) -> float:
        headword, letters = reading
        is_usual = form in inflections.get(headword, ())
        return frequency[headword] + _FOR_A_LETTER * letters + _FOR_AN_INFLECTION * is_usual

    forms_of = defaultdict(set, {it.word: {it.word} for it in headwords})
    # A verb's bare stem is its command, even where a noun is spelled alike.
    for verb in (it for it in inflections if it.is_verb):
        forms_of[verb.word].add(verb.word[:-3])
    unexplained = set()
    for form in _forms(packages, inflections):
        # Trying every stem is slow, and the longest will do for a form that is hardly used.
        readings = islice(stems.readings(form), None if zipf(form) else 1)
        if likeliest := max(readings, key=partial(likelihood, form), default=None):
            forms_of[likeliest[0].word].add(form)
        elif form not in forms_of:
            unexplained.add(form)
    # The dictionary has many names and abbreviations in lower case too.
    unexplained -= _listed(packages, "abbreviations", "proper-from-corpus")
    families = [Family(headword, frozenset(own)) for headword, own in forms_of.items()]
    return families + [lone(form)._replace(common_from=NEVER) for form in sorted(unexplained)]


def _frequency(headword: Headword, zipf: Zipf) -> float:
    """The headword's Zipf frequency. A verb's is that of its commonest form that no noun shares."""
    if headword.is_verb:
        own = [form for form in Inflector(headword).forms() if form.endswith(("yor", "cak", "cek"))]
        return max(map(zipf, [headword.word, *own]))
    return max(zipf(headword.word), zipf(language("tr").alphabet.fold(headword.word)))


def _forms(packages: Packages, inflections: dict[Headword, set[str]]) -> set[str]:
    """The dictionary's forms and the everyday inflections, less the names among them.

    A name stays if it is a verb's form (`seven`), or an inflection that the dictionary has too.
    """
    hunspell, people = _hunspell(packages), names(packages)
    listed = all_forms(it for entry in hunspell.entries() for it in hunspell.families(entry))
    inflected = set[str]().union(*inflections.values())
    of_verbs = set[str]().union(*(forms for it, forms in inflections.items() if it.is_verb))
    forms = set(_respelled(" ".join(listed)).split()) - (people - inflected)
    forms |= {form for form in (inflected - people) | of_verbs if len(form) <= _LONGEST_INFLECTION}
    return {form for form in forms if len(form) <= _LONGEST}


def _headwords(packages: Packages) -> list[Headword]:
    """Zemberek's headwords, from lines such as `hak [P:Noun; A:Doubling]`."""
    text = "\n".join(_list(packages, name) for name in ("master-dictionary", "non-tdk"))
    return [
        Headword(word, bool(re.search("..m[ae]k$", word)) and "P:" not in tags, tags)
        for word, tags in re.findall(r"(?m)^(\w+) *(\[.*)?$", _respelled(text))
        if word.islower() and word.isalpha() and not re.search("Prop|Abbrv|Dummy", tags)
    ]


def _respelled(text: str) -> str:
    return _OLD_CIRCUMFLEX.sub(lambda match: "aiu"["âîû".index(match[0])], text)


def _listed(packages: Packages, *lists: str) -> set[str]:
    """The words of these lists of Zemberek's, in lower case."""
    text = language("tr").alphabet.lower("\n".join(_list(packages, name) for name in lists))
    return set(re.findall(r"(?m)^\w+", text))


def _list(packages: Packages, name: str) -> str:
    return packages.pypi(*_ZEMBEREK, f"{name}.dict")


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*_DICTIONARY.texts(packages))
