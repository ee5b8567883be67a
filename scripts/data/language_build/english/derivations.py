"""Glosses for words that are plainly made from another: adeptly, wryness, quilter, retype.

Spelling alone can mislead: resin is not to sin again. So these rules serve only the common words
that have no other sense, and a row of glosses.tsv overrules them.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from scripts.data.language_build.english.inflections import with_ending, with_s


class Derivation(NamedTuple):
    """A derived word's part of speech and gloss, with the root that it is made from."""

    part: str
    gloss: str
    root: str
    root_part: str


def with_ly(adjective: str) -> str:
    """The adverb that an adjective makes: happily, gently, basically."""
    if adjective.endswith("ic"):
        return adjective + "ally"
    if re.search("[^aeiou]le$", adjective):
        return adjective[:-1] + "y"
    return before_suffix(adjective) + "ly"


def before_suffix(adjective: str) -> str:
    """The adjective as it is spelled before a suffix: happy becomes happi, but wry stays."""
    return re.sub("([aeiou].*[^aeiou])y$", r"\1i", adjective)


def with_article(adjective: str) -> str:
    """The adjective with `a` or `an` before it."""
    return f"an {adjective}" if re.match("[aeio]|un", adjective) else f"a {adjective}"


def made_from(root: str, part: str) -> Iterator[tuple[str, str, str]]:
    """Each word that the root may give, with its part of speech and its gloss."""
    if part == "adj.":
        yield with_ly(root), "adv.", f"in {with_article(root)} way"
        yield before_suffix(root) + "ness", "n.", f"the quality of being {root}"
        yield "un" + root, "adj.", f"not {root}"
        yield "non" + root, "adj.", f"not {root}"
    if part == "v.":
        yield "re" + root, "v.", f"to {root} again"
        yield with_ending(root, "er"), "n.", f"someone or something that {with_s(root)[0]}"


def derivations(
    roots: Mapping[str, Mapping[str, object]], words: set[str]
) -> dict[str, Derivation]:
    """The derivation of each of `words` that a rule makes from one of the roots."""
    return {
        word: Derivation(part, gloss, root, root_part)
        for root, parts in roots.items()
        for root_part in parts
        for word, part, gloss in made_from(root, root_part)
        if word in words
    }
