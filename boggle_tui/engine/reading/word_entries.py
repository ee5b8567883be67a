"""Gather the entries of a word list, whatever its layout."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import TypeVar

from boggle_tui.engine.reading.headings import is_number
from boggle_tui.engine.spelling import composed

_SAMPLE_LINES = 200

# A bullet, a letter or a roman number. Word's own bullets paste as o, v, Ø and ü before a tab.
MARKER = (
    r"(?:[-*•·–\u2190-\u2bff\uf000-\uf0ff]|[ovØü](?=\t|$)"
    r"|(?:[^\w\s]|\(?(?i:[a-z]|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))[.)])(?!\S))"
)
PART_OF_SPEECH = (
    r"(?i:n|v|v[bti]|adj|adv|prep|pron|conj|pl|[mf]|noun|verb|adjective|adverb|pronoun"
    r"|preposition|conjunction|interjection|determiner|article)\.?"
)

# Brackets that touch a word, or an ending after a space.
_OTHER_FORMS = (
    rf"(?<!\w)(\w*)(?: (?=\(-?(?:e?s|ed|ing)\b))?\((?!{PART_OF_SPEECH}\))((?:[^\W\d]|[/-])+)\)(\w*)"
)
_ASIDE = r"(?<=\S)[ \t]*(?:\([^()\n]{0,200}\)|\[[^\[\]\n]{0,200}\])"
# A spreadsheet's `#N/A` is one token, where `cat/cats` is two.
_TOKEN = r"#\w+/\w+!?|[^\s,;|/\"“”„«»\[\]{}、，]+"
# 12dicts and the Scrabble lists hang these on a word to say where it comes from.
_TAGS = "%#$+!*~^&"

Item = TypeVar("Item")


class Entries:
    """The words found so far in a list, with the headings skipped and the lines in doubt."""

    def __init__(self, *, keep_phrases: bool = False) -> None:
        self.keep_phrases = keep_phrases
        """Whether a phrase is one entry, in a list where most lines hold one word."""
        self.words: list[str] = []
        """As they are written, and not yet checked to be words."""
        self.headings: list[str] = []
        self.doubts: defaultdict[str, list[str]] = defaultdict(list)
        """Text that could be read in two ways, under the way it was read."""

    def add(self, text: str, line: str = "", doubt: str = "") -> None:
        """Add the words in `text` to `words`. A word like `dog(s)` adds each of its forms.

        `doubt`, if given, says how an ambiguous `line` was read, and the line is noted under it in
        `doubts`.
        """
        if doubt:
            self.doubts[doubt].append(line)
        if "(" in text:
            text = re.sub(_OTHER_FORMS, self._forms, text)
        self.words += [text] if text.isalpha() else words_in(text)

    def _forms(self, match: re.Match[str]) -> str:
        """The forms that a word with brackets stands for: `dog(s)` gives `dog dogs`.

        The word is noted in `doubts`. Brackets that touch no word are returned unchanged.
        """
        start, inside, end = match.groups()
        if not start + end:
            return match[0]
        self.doubts["as several forms of a word"].append(match[0])
        forms = [start + end]
        for letters in inside.replace("-", "").split("/"):
            stem = start.removesuffix("y") if letters in ("ies", "ied") else start
            # `mouse(mice)` gives the other form whole, where `walk(ing)` gives an ending.
            is_whole = len(letters) > 4 or (len(letters) == 4 and letters[0] == start[:1])
            forms.append(letters if is_whole else stem + letters + end)
        return " ".join(forms)


def words_in(text: str) -> list[str]:
    """The words of the text, without the numbers, quotes and bracketed remarks among them."""
    tokens = re.findall(_TOKEN, re.sub(_ASIDE, "", text))
    bare = (token if token.isalpha() else _bare(token) for token in tokens)
    words = list(filter(None, bare))
    # After several words a full stop ends the sentence. After one it marks an abbreviation.
    if len(words) > 1:
        words[-1] = words[-1].removesuffix(".")
    return words


def _bare(token: str) -> str:
    """The token without quotes around it or marks such as a last `*` or `%`.

    It is "" if the token is a number or a ruled line.
    """
    if not token.strip("-=_*&.") or is_number(token):
        return ""
    quoted = len(token) > 2 and token[0] in "'‘" and token[-1] in "'’"
    asked = len(token) > 2 and token[0] + token[-1] in ("¿?", "¡!")
    return (token[1:-1] if quoted or asked else token).rstrip(_TAGS).lstrip("*") or token


def normalised(text: str) -> str:
    """The text with its accents joined to their letters, and its no-break spaces made plain."""
    return composed(text).replace("\xa0", " ")


def sample_of(lines: Iterable[str]) -> list[str]:
    """The first 200 lines that have a letter or a digit. They decide a file's layout."""
    return list(islice((line for line in lines if re.search(r"[^\W_]", line)), _SAMPLE_LINES))


def mostly(test: Callable[[Item], object], items: Sequence[Item]) -> bool:
    """Whether more than half of the items pass the test."""
    return 2 * sum(bool(test(item)) for item in items) > len(items)
