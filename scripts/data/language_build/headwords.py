"""True headwords for a hunspell dictionary, which enters an irregular form as a word of its own."""

import json
from collections import Counter
from collections.abc import Iterable

from scripts.data.language_build.packages import Packages
from scripts.data.language_build.source import Family

TABLES = ("spacy-lookups-data", "1.0.5")
# The package has no notice for its Russian and Romanian tables.
LISTS_NOTICE = """\
The headwords come from spaCy's lookup tables, which were made from the Lemmatization Lists of
Michal Měchura (https://github.com/michmech/lemmatization-lists). Those are made available under
the Open Database License 1.0: https://opendatacommons.org/licenses/odbl/1-0/
"""


class Headwords:
    """Which headword a form belongs to, from spaCy's tables of these names."""

    def __init__(self, packages: Packages, *names: str) -> None:
        texts = (packages.pypi(*TABLES, f"{name}.json.gz") for name in names)
        self._tables: list[dict[str, str]] = list(map(json.loads, texts))
        self._headwords = {headword for table in self._tables for headword in table.values()}

    def add(self, headwords: Iterable[str]) -> None:
        """Count these words as headwords too. The tables lack those that have no other form."""
        self._headwords.update(headwords)

    def knows(self, word: str) -> bool:
        """Whether the word is a headword or a form of one."""
        return word in self._headwords or any(word in table for table in self._tables)

    def refiled(self, family: Family, prefixes: tuple[str, ...] = ()) -> Family:
        """The family, under the headword that the tables give for the most of its forms.

        A word stays apart from a headword that lacks its prefix, if that is one of `prefixes`.
        """
        entry = family.lemma
        is_headword = entry in self._headwords
        if is_headword and len(family.forms) == 1:
            return family
        votes = Counter(it for table in self._tables for it in map(table.get, family.forms) if it)
        headword = min(votes, key=lambda it: (-votes[it], it), default=entry)
        # A table has one headword for each form, so a rival takes the forms that the two share.
        holds_its_own = is_headword and 3 * votes[entry] >= votes[headword]
        is_prefixed = entry.startswith(prefixes) and not headword.startswith(prefixes)
        is_chance = 2 * votes[headword] < len(family.forms) and not self.knows(entry)
        if holds_its_own or is_prefixed or is_chance or not headword.islower():
            return family
        return family._replace(lemma=headword)
