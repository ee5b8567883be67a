"""Sorted lists in which a placeholder stands for words that have not been made yet.

A placeholder is a prefix followed by `MORE`. An `Expand` function gives the entries that it stands
for: words that start with the prefix, and placeholders for longer prefixes. So `ca` + `MORE`
may expand to `cab`, `car` and `cat` + `MORE`.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator

MORE = "\0"
AFTER_EVERY_LETTER = "\U0010ffff"

Expand = Callable[[str], list[str]]


def expanded(entries: list[str], prefix: str, expand: Expand | None) -> list[str]:
    """The sorted entries, with any placeholder for this very prefix replaced by its entries."""
    placeholder = prefix + MORE
    start = bisect_left(entries, placeholder)
    if expand is None or entries[start : start + 1] != [placeholder]:
        return entries
    end = bisect_left(entries, placeholder + MORE, start)
    return sorted(entries[:start] + expand(prefix) + entries[end:])


def narrowed(entries: list[str], prefix: str, letters: str, expand: Expand | None) -> list[str]:
    """Of the sorted entries that start with the prefix, those that go on with these letters."""
    for letter in letters:
        entries = expanded(entries, prefix, expand)
        prefix += letter
        start = bisect_left(entries, prefix)
        entries = entries[start : bisect_left(entries, prefix + AFTER_EVERY_LETTER, start)]
    return entries


def all_words(entries: list[str], expand: Expand | None) -> Iterator[str]:
    """Every word that the entries are or stand for. A word may come twice."""
    for entry in entries:
        if expand and entry.endswith(MORE):
            yield from all_words(expand(entry.removesuffix(MORE)), expand)
        else:
            yield entry
