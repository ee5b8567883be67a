"""Hunspell dictionaries, expanded: suffixes two deep, prefixes on request, and no compounds."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import groupby
from typing import NamedTuple

from scripts.data.language_build.source import Family

# How one flag is written, by the affix file's FLAG. Otherwise it is one character.
_FLAG_PATTERNS = {"long": "..", "num": r"\d+"}


class HunspellEntry(NamedTuple):
    """One line of a hunspell dictionary: a word, its affix flags and its other fields."""

    word: str
    flags: tuple[str, ...]
    tags: str


class _AffixRule(NamedTuple):
    """What is taken off a word that meets the condition, and the affixes that may replace it."""

    strip: str
    condition: re.Pattern[str]
    affixes: list[tuple[str, tuple[str, ...]]]
    """Each affix, with the flags that it gives the form."""


class Hunspell:
    """A hunspell dictionary, from the texts of its .aff and .dic files."""

    def __init__(self, affixes: str, dictionary: str) -> None:
        rows = [line.split() for line in affixes.splitlines()]
        self._options = {row[0]: row[1] for row in rows if len(row) == 2}
        self._suffixes = self._rules(rows, "SFX", "(?:{})$")
        self._prefixes = self._rules(rows, "PFX", "^(?:{})")
        self._not_words = {self._options.get(it) for it in ("FORBIDDENWORD", "ONLYINCOMPOUND")}
        self._not_alone = {*self._not_words, self._options.get("NEEDAFFIX")}
        entries = [self._entry(line) for line in dictionary.splitlines()[1:] if line[:1].isalpha()]
        self._forbidden = {it.word for it in entries if self.has(it, "FORBIDDENWORD")}
        self._entries = [it for it in entries if self._not_words.isdisjoint(it.flags)]

    def entries(self) -> list[HunspellEntry]:
        """The entries that are words in lower case."""
        return [entry for entry in self._entries if entry.word.islower() and entry.word.isalpha()]

    def names(self, lower: Callable[[str], str] = str.lower) -> set[str]:
        """The capitalised entries, in lower case by the rule `lower`."""
        return {lower(entry.word) for entry in self._entries if entry.word.istitle()}

    def has(self, entry: HunspellEntry, option: str) -> bool:
        """Whether the entry has the flag of an option of the affix file, such as KEEPCASE."""
        return self._options.get(option) in entry.flags

    def families(self, entry: HunspellEntry, derivations: Collection[str] = ()) -> Iterator[Family]:
        """The entry's own family, and another for each of its flags that is in `derivations`."""
        inflections = [flag for flag in entry.flags if flag not in derivations]
        alone = [entry.word] if self._not_alone.isdisjoint(entry.flags) else []
        yield self._family(entry.word, [*alone, *self._suffixed(entry.word, inflections)])
        for flag in entry.flags:
            if flag in derivations and (forms := list(self._suffixed(entry.word, [flag]))):
                yield self._family(min(forms, key=len), forms)

    def with_prefixes(self, entry: HunspellEntry) -> Iterator[HunspellEntry]:
        """The entry, and one for each word that a prefix makes of it."""
        yield entry
        for flag in entry.flags:
            for rule in self._prefixes.get(flag, ()):
                if entry.word.startswith(rule.strip) and rule.condition.search(entry.word):
                    rest = entry.word.removeprefix(rule.strip)
                    for prefix, flags in rule.affixes:
                        yield HunspellEntry(prefix + rest, entry.flags + flags, "")

    def _family(self, lemma: str, forms: list[str]) -> Family:
        return Family(lemma, frozenset(forms) - self._forbidden)

    def _suffixed(self, word: str, flags: Collection[str], depth: int = 2) -> Iterator[str]:
        """The forms that the flags' suffixes make of the word, up to `depth` suffixes deep."""
        rules = [
            rule
            for flag in flags
            for rule in self._suffixes.get(flag, ())
            if word.endswith(rule.strip) and rule.condition.search(word)
        ]
        for rule in rules:
            stem = word.removesuffix(rule.strip)
            for suffix, further in rule.affixes:
                if self._not_alone.isdisjoint(further):
                    yield stem + suffix
                if further and depth > 1:
                    yield from self._suffixed(stem + suffix, further, depth - 1)

    def _rules(
        self, rows: list[list[str]], kind: str, anchored: str
    ) -> dict[str, list[_AffixRule]]:
        """The affix file's rules of one kind (SFX or PFX), by their flag."""
        rules = defaultdict(list)
        of_kind = ([*row, "."] for row in rows if row[:1] == [kind])
        for (flag, strip, condition), alike in groupby(of_kind, lambda it: (it[1], it[2], it[4])):
            written = (row[3].partition("/") for row in alike)
            # Headings have a count in the affix's place, and no die has a hyphen or an apostrophe.
            affixes = [
                (affix.strip("0"), self._flags(flags))
                for affix, _, flags in written
                if affix.isalpha() or affix == "0"
            ]
            if affixes:
                pattern = re.compile(anchored.format(condition))
                rules[flag].append(_AffixRule(strip.strip("0"), pattern, affixes))
        return rules

    def _entry(self, line: str) -> HunspellEntry:
        head, *tags = re.split(r"\t| (?=\w\w:)", line.strip())
        word, _, flags = head.partition("/")
        return HunspellEntry(word, self._flags(flags), " ".join(tags))

    def _flags(self, text: str) -> tuple[str, ...]:
        return tuple(re.findall(_FLAG_PATTERNS.get(self._options.get("FLAG", ""), "."), text))
