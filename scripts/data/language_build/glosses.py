"""One short, whole definition for a headword, from Wiktionary's many."""

import re
from collections.abc import Callable, Iterable

from scripts.data.language_build.source import Family, all_forms, lone

_SHORT, _LONGEST, _SHORTEST_CUT = 90, 150, 25
_SENSES_TRIED = 3
# Brackets, a picture's caption, a note on grammar, and a word that only led to a list.
_ASIDE = re.compile(
    r"\(\w+-\)|,\s*\([^()]*\)(?=\s*,)|\s*\([^()]*\)|^\w+\|[^.]*\."
    r"|^[^:]{0,60}(Plural|Singular)[^:]{0,30}:|^:|, speziell:?$"
)
_SENTENCE_END = re.compile(r"(?<=[\w»]{2})(?<!bzw)(?<!\d)\.\s+(?=[A-ZÀ-Ý—])")
# Left-over markup, a gap where markup was, or a pointer to another sense.
_BROKEN = re.compile(
    r"[\[\]{}()<>=|_#*→…]|\s[,.]|^\W|[,:;\s]$|\.\.|,,|^(et|ou|voire) "
    r"|\b(de|du|des|von|für|à|wie|qui)$|\b(de|du) (ou )?(de|du)\b"
)
# A text is cut only before one of these, as any other comma may part a list.
_AFTERTHOUGHT = re.compile(
    r", (mais|ainsi|souvent|généralement|notamment|en particulier|en général|par exemple"
    r"|utilisée?|servant|caractérisée?|c’est-à-dire|meist|oft|insbesondere|besonders"
    r"|zum Beispiel|beispielsweise|wobei|also|vor allem)\b"
)
_FURTHER_CLAUSE = re.compile(
    r",? et (qui|que|dont|où|destinée?s?)\b|, (qui|que|dont|où|due?|avec|aux?|à|composée?)\b"
    r"|, ((bei|in|mit|aus|auf) de[mr]|der|die|das|dessen|deren|welche[rs]?|mit)\b"
    r"|, \w{3,}(ée?s?|ant) (à|aux?|de|des|du|dans|en|par|pour|sur|sous|une?|les?|la)\b"
)
# An insertion in a clause that has yet to end: "par laquelle deux personnes, qui…, s'engagent".
_INSERTION = re.compile(r"\b(?:lequel|laquelle|lesquel(?:le)?s|dont|où)\b[^,]*(?=,[^,]+,)")


def gloss(senses: str, is_fit: Callable[[str], bool]) -> str | None:
    """A short definition: the first of the senses that, shortened, is whole and passes `is_fit`.

    `senses` has ` | ` between them. It is None if none of the first three will do, or if the first
    that does is still over 150 characters.
    """
    texts = map(_shortened, senses.split(" | ")[:_SENSES_TRIED])
    first = next((it for it in texts if len(it) > 2 and not _BROKEN.search(it) and is_fit(it)), "")
    # A later sense might be shorter, but would pass for the usual one.
    return first if 0 < len(first) <= _LONGEST else None


def hidden_headwords(defined: Iterable[str], families: list[Family]) -> list[Family]:
    """A family for each defined word that `families` have only as a form of another headword."""
    hidden = all_forms(families).intersection(defined) - {it.lemma for it in families}
    return [lone(word) for word in sorted(hidden)]


def _shortened(sense: str) -> str:
    """The first sentence of a sense, without its asides, and cut at a clause if it is long."""
    text = _SENTENCE_END.split(" ".join(_ASIDE.sub("", sense).split()))[0]
    text = text if text.endswith(("etc.", "usw.")) else text.rstrip(". ")
    if len(text) > _SHORT:
        text = re.split(r" ?;|(?<=.{30}) ?: ", text)[0]
    if len(text) > _SHORT:
        text = text[: min(_cuts(_AFTERTHOUGHT, text), default=None)]
    if len(text) > _LONGEST:
        text = text[: min(_cuts(_FURTHER_CLAUSE, text), default=None)]
    return text


def _cuts(opener: re.Pattern[str], text: str) -> set[int]:
    """The places where the text may be cut: before each match of `opener` that isn't too early."""
    starts = {match.start() for match in opener.finditer(text) if match.start() >= _SHORTEST_CUT}
    return starts - {match.end() for match in _INSERTION.finditer(text)}
