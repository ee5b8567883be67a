"""From a source's families to the tiers: by frequency first, and then by the corrections."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boggle_tui.engine.spelling import Alphabet
from scripts.data.language_build.corrections import WordCorrections, adult_forms, with_families
from scripts.data.language_build.frequency import Zipf, zipf_in
from scripts.data.language_build.source import Family, all_forms, lone
from scripts.data.language_build.usual_spelling import spelling_ranks
from scripts.data.language_build.writing import usual_last

EVERYDAY_FROM = 4
# Sixteen letters and an apostrophe.
_LONGEST_SPELLED = 17


class Tiers(NamedTuple):
    """A language's word lists, properly spelled.

    `unlisted` has the offensive words, `everyday` the easiest common ones, and `adult` those to
    keep from children. A form of `families` that is neither common nor offensive is rare.
    """

    families: list[Family]
    common: list[str]
    """Of those that fold together, the usual one comes last."""
    everyday: list[str]
    unlisted: list[str]
    adult: list[str]


class FrequencyJudge(NamedTuple):
    """Decides by frequency which forms are common, allowing for names and foreign words."""

    zipf: Zipf
    names: set[str]
    """The proper names of several languages, in lower case."""
    own_names: set[str]
    """Those of this language alone."""
    lender: str
    """The code of the language whose words may lend a form their frequency."""

    def common_forms(self, family: Family) -> Iterator[str]:
        """The family's forms that are frequent enough to be common."""
        used = {form: zipf for form in family.forms if (zipf := self.zipf(form))}
        suspects = set(filter(self._is_suspect, used))
        best = max((used[form] for form in used.keys() - suspects), default=0)
        is_familiar = self.zipf(family.lemma) >= 3.2 and best >= 3.5
        for form, zipf in used.items():
            if form in suspects:
                # It counts only if a form that is beyond suspicion is nearly as frequent.
                passes = zipf >= 3 and best >= max(3, zipf - 1.5)
            else:
                passes = zipf >= _least_common_zipf(len(form), is_familiar=is_familiar)
            if passes and zipf >= family.common_from:
                yield form

    def _is_suspect(self, form: str) -> bool:
        """Whether the form may owe its frequency to a foreign word or a name spelled like it."""
        zipf, foreign, lower = self.zipf(form), zipf_in(self.lender)(form), form.lower()
        return (
            foreign >= zipf + 1
            or (zipf < 5.5 and lower in self.names and foreign >= zipf - 1)
            or (zipf < 4.5 and len(form) <= 4 and lower in self.own_names)
        )


def _least_common_zipf(letters: int, *, is_familiar: bool) -> float:
    """The Zipf frequency that a form of this length needs to be common.

    It is lower if the form's family is a familiar one.
    """
    if is_familiar:
        return 2.6 if letters <= 4 else 2.0
    return {3: 3.6, 4: 3.2}.get(letters, 2.8)


def make_tiers(
    families: list[Family],
    judge: FrequencyJudge,
    corrections: WordCorrections,
    obscenities: set[str],
    alphabet: Alphabet,
) -> Tiers:
    """The families' forms, sorted into the lists of common, everyday, offensive and adult words.

    `judge` decides by frequency, `obscenities` are offensive, and the corrections overrule both.
    An adult word is rare, unless a correction makes it common.
    """
    fold = alphabet.fold

    def folded(words: Iterable[str]) -> set[str]:
        return set(fold(" ".join(words)).split())

    def among(forms: Iterable[str], words: set[str]) -> set[str]:
        """The forms that fold to one of `words`."""
        listed = list(forms)
        # One call folds millions of forms far sooner than a call for each.
        played = fold(" ".join(listed)).split()
        return {form for form, word in zip(listed, played, strict=True) if word in words}

    families = _corrected(_detached(families, corrections, alphabet), corrections)
    families = _playable(families, corrections.words("drop"), alphabet)
    forms, innocent = all_forms(families), corrections.words("keep")
    offensive = with_families((obscenities - innocent) | corrections.words("unlist"), families)
    unlisted = folded(offensive) - folded(innocent)
    adult = adult_forms(corrections.words("adult"), families, judge.zipf, alphabet)
    adult -= innocent - corrections.words("adult")
    usual = {form for family in families for form in judge.common_forms(family)}
    usual |= forms & corrections.words("common")
    # In either case, so that Stein is spelled as the noun though only the verb's form passed.
    usual_in_lower_case = {form.lower() for form in usual}
    spellings = (form for form in forms if form.lower() in usual_in_lower_case)
    rare_as_adult = folded(adult) - folded(corrections.words("common"))
    never_common = folded(corrections.words("rare")) | rare_as_adult | unlisted
    common = among(spellings, folded(usual) - never_common)
    ranks = spelling_ranks(families, common, judge.zipf, corrections.words("spell"))
    in_order = sorted(common, key=lambda form: (fold(form), ranks[form], form))
    return Tiers(
        families,
        common=usual_last(in_order, alphabet),
        everyday=[form for form in in_order if judge.zipf(form) >= EVERYDAY_FROM],
        unlisted=sorted(among(forms, unlisted)),
        adult=sorted(among(adult, folded(adult) - unlisted)),
    )


def _detached(
    families: list[Family], corrections: WordCorrections, alphabet: Alphabet
) -> list[Family]:
    """The families, with each wrongly filed form taken out and made a family of its own.

    Those are the forms that the corrections `detach`, and the forms of a headword with no vowel.
    """
    strays = corrections.words("detach")
    has_vowel = re.compile(_vowel_pattern(alphabet)).search
    kept = []
    loose: set[str] = set()
    for family in families:
        if has_vowel(family.lemma) or has_vowel(alphabet.fold(family.lemma)):
            leaving = family.forms.intersection(strays) - {family.lemma}
            kept.append(family._replace(forms=family.forms - leaving) if leaving else family)
        else:
            leaving = family.forms
        loose |= leaving
    return kept + [lone(form) for form in sorted(loose.difference(*(it.forms for it in kept)))]


def _vowel_pattern(alphabet: Alphabet) -> str:
    """A pattern for a letter that can be a word's only vowel, as Y can."""
    return f"[{alphabet.vowels}y]" if alphabet.is_latin else f"[{alphabet.vowels}]"


def _corrected(families: list[Family], corrections: WordCorrections) -> list[Family]:
    """The families, with those words added that the corrections name and the source lacks."""
    added = corrections.families()
    gathered = all_forms(added)
    # An irregular form that the source enters alone joins the family that names it.
    kept = [it for it in families if it.forms != {it.lemma} or it.lemma not in gathered]
    known = all_forms(kept) | gathered
    named = corrections.words("common") | corrections.words("unlist")
    missing = (word for word in named - known if word.title() not in known)
    return [*kept, *added, *map(lone, missing)]


def _playable(families: list[Family], dropped: set[str], alphabet: Alphabet) -> list[Family]:
    """The families merged by headword, keeping only forms of 3 to 16 letters that have a vowel.

    Forms in `dropped` go too, as do those with inner capitals or with letters outside the alphabet.
    """
    letters = f"a-z{alphabet.own_letters}" if alphabet.is_latin else alphabet.own_letters
    has_shape = re.compile(f"(?=.*?{_vowel_pattern(alphabet)})[{letters}]{{3,16}}").fullmatch

    def is_playable(form: str) -> bool:
        # Most forms are played as they are spelled, and folding is slow.
        if has_shape(form):
            return form not in dropped
        is_one_case = form.islower() or form.istitle()
        is_kept = is_one_case and len(form) <= _LONGEST_SPELLED and form.lower() not in dropped
        return is_kept and bool(has_shape(alphabet.fold(form)))

    merged: dict[tuple[str, bool], Family] = {}
    for family in families:
        forms = frozenset(filter(is_playable, family.forms))
        key = (family.lemma, family.by_frequency)
        if forms and family.lemma.isalpha():
            earlier = merged.get(key, family._replace(forms=forms))
            common_from = min(earlier.common_from, family.common_from)
            merged[key] = earlier._replace(forms=earlier.forms | forms, common_from=common_from)
    return list(merged.values())
