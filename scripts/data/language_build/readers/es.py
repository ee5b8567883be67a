"""Spanish: the dictionary of Santiago Bosio and others."""

import re
from collections.abc import Iterator

from scripts.data.language_build.frequency import zipf_in
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.packages import Packages, common_licence
from scripts.data.language_build.source import Family, Source, all_forms
from scripts.data.language_build.spanish_pronouns import forms_with_pronouns, is_verb

_DICTIONARY = ("dictionary-es", "4.0.0")
# The flags of -ción, -dura, -miento, -ble and the like.
_DERIVATIONS = "ABCFHJKLMOPQT"
_DIMINUTIVES = ("ito", "ita", "itos", "itas", "ísimo", "ísima", "ísimos", "ísimas")
_BASE_FROM, _DIMINUTIVE_FROM = 3.5, 2
_OBSCURE_VERB_BELOW = 2
# How much more frequent casas must be than casan, in Zipf points, to be taken for the noun's.
_PLURAL_LEAD = 0.7


def read(packages: Packages) -> Source:
    hunspell = _hunspell(packages)
    entries = [it for entry in hunspell.entries() for it in hunspell.with_prefixes(entry)]
    families = [family for entry in entries for family in hunspell.families(entry, _DERIVATIONS)]
    verbs = [family for family in families if is_verb(family)]
    others = [family for family in families if not is_verb(family)]
    with_pronouns = list(_with_pronouns(verbs))
    # The source enters some forms with a pronoun alone, as if they were headwords.
    attached = all_forms(with_pronouns)
    others = [it for it in others if len(it.forms) > 1 or it.lemma not in attached]
    inflected = all_forms(it for it in others if len(it.forms) > 1)
    return Source(
        [
            *others,
            *(_without_look_alikes(family, inflected) for family in verbs + with_pronouns),
            *_diminutives(families, hunspell.names()),
        ],
        notices={
            "dictionary-es": packages.npm(*_DICTIONARY, "license"),
            "MPL-1.1": common_licence("MPL-1.1"),
        },
    )


def names(packages: Packages) -> set[str]:
    return _hunspell(packages).names()


def _with_pronouns(verbs: list[Family]) -> Iterator[Family]:
    """For each verb, a family of its forms with attached pronouns."""
    for verb in verbs:
        if forms := forms_with_pronouns(verb, zipf_in("es")):
            yield Family(verb.lemma, frozenset(forms), by_frequency=True)


def _without_look_alikes(verb: Family, other_words: set[str]) -> Family:
    """The verb, less the forms that a player would take for one of `other_words`.

    So púas leads to púa and not to the obscure puar, and casas to casa and not to casar.
    """
    zipf = zipf_in("es")

    def is_look_alike(form: str) -> bool:
        is_plural = form.endswith("s") and zipf(form) >= zipf(form[:-1] + "n") + _PLURAL_LEAD
        return is_plural or zipf(verb.lemma) < _OBSCURE_VERB_BELOW

    shared = (verb.forms & other_words) - {verb.lemma}
    return verb._replace(forms=verb.forms - {form for form in shared if is_look_alike(form)})


def _diminutives(families: list[Family], named: set[str]) -> Iterator[Family]:
    """Families of the -ito and -ísimo forms that are in use and that the dictionary lacks."""
    zipf, taken = zipf_in("es"), all_forms(families) | named
    for family in families:
        if len(family.lemma) > 3 and family.lemma[-1] in "aeo" and zipf(family.lemma) >= _BASE_FROM:
            stem = re.sub("z$", "c", re.sub("g$", "gu", re.sub("c$", "qu", family.lemma[:-1])))
            guesses = {stem + ending for ending in _DIMINUTIVES} - taken
            if forms := {form for form in guesses if zipf(form) >= _DIMINUTIVE_FROM}:
                yield Family(family.lemma, frozenset({family.lemma, *forms}), by_frequency=True)


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*(packages.npm(*_DICTIONARY, file) for file in ("index.aff", "index.dic")))
