"""What a reader makes of a language's packages."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import NamedTuple

NEVER = 10
"""A Zipf frequency that no word has."""


class Family(NamedTuple):
    """A headword and its forms, properly spelled."""

    lemma: str
    forms: frozenset[str]
    common_from: float = 0
    """For a source that holds much junk: the least Zipf frequency of a common form."""
    by_frequency: bool = False
    """Whether wordfreq chose the forms, which puts them under its licence."""


class Source(NamedTuple):
    """The word families, licence notices and definitions read from a language's packages."""

    families: list[Family]
    notices: Mapping[str, str]
    """By the name of the package or licence."""
    senses: Mapping[str, str] = {}
    """By headword: Wiktionary's definitions, with ` | ` between them."""
    zipf: Callable[[str], float] | None = None
    """A form's Zipf frequency, where wordfreq's own figure for it would mislead."""
    lender: str = "en"
    """The language whose words most often stray into this one's texts, and lend it frequency."""


def all_forms(families: Iterable[Family]) -> set[str]:
    return set(chain.from_iterable(family.forms for family in families))


def lone(word: str) -> Family:
    """A family that has only this word."""
    return Family(word, frozenset([word]))


def table(text: str) -> dict[str, str]:
    """Each line's first column, with the rest of the line, from tab-separated text."""
    return {key: rest for key, _, rest in (line.partition("\t") for line in text.splitlines())}
