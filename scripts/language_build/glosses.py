"""One short, whole definition for a headword, from Wiktionary's many."""

import re
from collections.abc import Callable

_SHORT, _LONGEST, _SHORTEST_CUT = 90, 130, 30
_SENSES_TRIED = 4
_ASIDE = re.compile(r"\s*(\([^()]*\)|\[[^\[\]]*\])")
_SENTENCE_END = re.compile(r"(?<=\w{3})\.\s+(?=[A-ZÀ-Ý])")
# Left-over markup, a gap where markup was, or a pointer to another sense.
_BROKEN = re.compile(
    r"[\[\]{}()<>=|_#*→…]|\s[,.]|^\W|[,:;]$|\.\.|\b(de|du|des|von|für|à|wie|speziell)$"
)


def gloss(senses: str, is_fit: Callable[[str], bool]) -> str | None:
    """The first sense that is whole at a readable length, and fit for children."""
    texts = (_shortened(sense) for sense in senses.split(" | ")[:_SENSES_TRIED] if "[" not in sense)
    whole = (text for text in texts if 2 < len(text) <= _LONGEST and not _BROKEN.search(text))
    return next(filter(is_fit, whole), None)


def _shortened(sense: str) -> str:
    text = _SENTENCE_END.split(" ".join(_ASIDE.sub("", sense).split()))[0]
    text = text if text.endswith(("etc.", "usw.")) else text.rstrip(". ")
    if len(text) > _SHORT:
        text = re.split(r" ?;|(?<=.{30}) ?[:—–] ", text)[0]
    return _without_last_clauses(text) if len(text) > _SHORT else text


def _without_last_clauses(text: str) -> str:
    """Cut only before a word that opens an afterthought: other commas may part a list."""
    openers = (
        "qui|dont|où|mais|ainsi|souvent|généralement|notamment|en particulier|en général|comme"
        "|par exemple|utilisée?|servant|caractérisée?|c’est-à-dire"
        "|meist|oft|insbesondere|besonders|zum Beispiel|beispielsweise|wobei|also|vor allem"
    )
    cuts = (match.start() for match in re.finditer(rf", (?:{openers})\b", text))
    return text[: min((cut for cut in cuts if _SHORTEST_CUT <= cut <= _LONGEST), default=None)]
