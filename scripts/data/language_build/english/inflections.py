"""Which words are forms of which.

Forms are spelt forwards from each lemma. Stripping suffixes would take hated to hat.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from scripts.data.language_build.english.wordnet import Exceptions

ONE_CLOSED_SYLLABLE = re.compile("([^aeiou]*|s?qu)[aeiou][^aeiouwxy]")
CLOSED_ENDING = re.compile("[^aeiou][aeiou][^aeiouwxy]$")
# These only look like forms of other words, or are so only in WordNet's exception lists.
FALSE_FORMS = re.compile(
    "bummer|cola|corps|cosmos|dive|feed|hinder|lases|lei|news|noeses|offer|pas|rasher|series"
    "|species|tanner|tapases"
)


class BaseForm(NamedTuple):
    """A headword, with its part of speech, that some word may be a form of."""

    lemma: str
    part: str
    # A doubtful base counts only for a word with no other reading: worked, but not seed.
    doubtful: bool = False


def with_s(lemma: str) -> list[str]:
    """The ways to spell the lemma with -s or -es."""
    if re.search("([^aeiou]|qu)y$", lemma):
        return [lemma[:-1] + "ies"]
    if re.search("(s|x|z|sh)$", lemma):
        return [lemma + "es"]
    return [lemma + "s", lemma + "es"] if lemma.endswith(("o", "ch")) else [lemma + "s"]


def with_ending(lemma: str, ending: str) -> str:
    """The lemma with -ed, -ing, -er or -est, by the spelling rules: hopped, tried, making."""
    if ONE_CLOSED_SYLLABLE.fullmatch(lemma):
        return lemma + lemma[-1] + ending
    if ending != "ing":
        return re.sub("(?<=[^aeiou])y$", "i", lemma).removesuffix("e") + ending
    if lemma.endswith("ie"):
        return lemma[:-2] + "ying"
    return re.sub("(?<=.[^eoy])e$", "", lemma) + ending


def is_irregular(form: str, lemma: str) -> bool:
    """Whether a form follows no spelling rule, as ran and fed don't, and stopped does."""
    spelt_by_rule = len(form) > len(lemma) and form.endswith(("ed", "ing", "s"))
    return form != lemma and form.isalpha() and not spelt_by_rule


def regular_forms(lemma: str, part: str, strong: bool) -> Iterator[tuple[str, bool]]:
    """Each regular form of a noun or verb, with whether it is doubtful.

    `strong` says that the verb has an irregular past, which makes its -ed form doubtful.
    """
    if part in ("n.", "v."):
        yield from ((form, False) for form in with_s(lemma))
    if part == "n." and lemma.endswith("man"):
        yield lemma[:-3] + "men", True
    if part == "v.":
        yield with_ending(lemma, "ed"), strong
        yield with_ending(lemma, "ing"), False
        yield lemma + "ing", True
        if CLOSED_ENDING.search(lemma):
            yield from ((lemma + lemma[-1] + ending, True) for ending in ("ed", "ing"))


def borrowed_forms(lemma: str, part: str) -> list[str]:
    """The forms of a noun used as a verb (bookmarked), or an adjective as a noun (renewables).

    It is [] for any other part of speech.
    """
    if part == "adj.":
        return with_s(lemma)
    if part != "n.":
        return []
    stems = (lemma, lemma + lemma[-1]) if CLOSED_ENDING.search(lemma) else (lemma,)
    return [with_ending(stem, ending) for stem in stems for ending in ("ed", "ing")]


def degrees(lemma: str, common: set[str], words: set[str]) -> list[tuple[str, bool]]:
    """An adjective's -er and -est forms, each with whether it is doubtful.

    It is [] unless both are in `words`, which keeps `owner` from being a form of `own`. They are
    doubtful unless both are in `common`.
    """
    pair = {with_ending(lemma, "er"), with_ending(lemma, "est")}
    return [(form, not pair <= common) for form in sorted(pair)] if pair <= words else []


def bases(
    lemmas: Mapping[str, Mapping[str, object]],
    listed: Exceptions,
    common: set[str],
    words: set[str],
) -> dict[str, list[BaseForm]]:
    """For each inflected word, the lemmas and parts of speech that it may be a form of."""
    strong = {
        lemma
        for form, verbs in listed["v."].items()
        for lemma in verbs
        if is_irregular(form, lemma)
    }
    found: dict[str, list[BaseForm]] = defaultdict(list)
    for part, exceptions in listed.items():
        for form, roots in exceptions.items():
            found[form] += [
                BaseForm(lemma, part) for lemma in roots if part in lemmas.get(lemma, ())
            ]
    for lemma, parts in lemmas.items():
        for part in parts:
            forms = (
                degrees(lemma, common, words)
                if part == "adj."
                else regular_forms(lemma, part, lemma in strong)
            )
            # WordNet lists a word as its own exception to stop the rules: forest, gas.
            for form, doubtful in forms:
                if form not in listed[part].get(form, ()):
                    found[form].append(BaseForm(lemma, part, doubtful))
    borrowed = [
        (form, BaseForm(lemma, part, doubtful=True))
        for lemma, parts in lemmas.items()
        for part in parts
        for form in borrowed_forms(lemma, part)
        if form in common and not found.get(form)
    ]
    for form, base in borrowed:
        found[form].append(base)
    rare = words - common
    return {
        form: [
            # A common word is seldom the form of a rare one: vases is not from vas.
            base._replace(doubtful=True) if form in common and base.lemma in rare else base
            for base in candidates
            if base.lemma != form
        ]
        for form, candidates in found.items()
        if form in words and not FALSE_FORMS.fullmatch(form)
    }
