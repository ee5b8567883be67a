"""Word lists that are lines of text: plain words, labelled lines and glossaries."""

import re
from collections.abc import Callable
from typing import NamedTuple

from boggle_tui.engine.reading.headings import has_heading_word, is_number
from boggle_tui.engine.reading.word_entries import MARKER, Entries, mostly, sample_of, words_in


class LineReading(NamedTuple):
    """The part of a line that holds its words."""

    words: str
    doubt: str = ""
    """How the line was read, if it could be read in another way."""


Layout = Callable[[str], LineReading | None]
"""Reads a line, or gives None if the line is not written in that way."""

_AS_DEFINITION = "as a word and its definition"
_NUMBERED_HEADING = r"(?i)(week|unit|list|lesson|grade) \d+\w?"
_LONE_HEADER = (
    r"(?i)words?|wordlist|spelling|vocabulary|dictionary|vocabul(aire|[aá]rio)|vocabolario"
    r"|orthographe|ortograf[ií]a|lernwörter|wortschatz|woordenlijst|glosor"
)
_NUMBERING = (
    rf"(?<![^\t])(?:#\d+[.):]?\s|{MARKER}(?!$))\s*"
    r"|(?<!\S)\(?\d+[.)](?!\d)\s*|^\d+[:\s]\s*(?:[-–]\s)?"
)
_WORD_AND_PROSE = (
    r"([^\W\d][\w'’-]*)(?: +(?:\([^()]*\)|\[[^\[\]]*\]|(?:n|v|adj|adv)\.) +\w(?!.*[)\]]$)"
    r"| {2,}[^\W\d]\S*(?: \S+)+$|(?<=[a-z]) +[A-Z]\w* (?=.*[.!?]$))"
)


def _headword_line(line: str) -> LineReading | None:
    """The first word of a line such as `CAT a pet`, or None unless a word in capitals starts it."""
    match = re.match(r"([^\W\d]+)[%#$+*]?(?::|\s)\s*\S", line)
    return LineReading(match[1]) if match and match[1].isupper() else None


def _prose_line(line: str) -> LineReading | None:
    """The first word of a line such as `cat (n.) a pet` or `cat The cat sat.`, or else None."""
    match = re.match(_WORD_AND_PROSE, line)
    return LineReading(match[1], _AS_DEFINITION) if match else None


def labelled_line(line: str) -> LineReading | None:
    """The text after the label of a line such as `Week 1: cat, dog`.

    It is None if no text follows a colon, dash or tab.
    """
    label, rest = _parts(line)
    is_plain = has_heading_word(label) and not label.islower()
    return LineReading(rest, "" if is_plain else "as a label and its words") if rest else None


def _defined_line(line: str) -> LineReading | None:
    """The word before the definition in a line such as `cat: a pet`.

    It is None if no text follows a colon, dash or tab.
    """
    word, rest = _parts(line)
    if "\t" in line and rest.isalpha():
        return LineReading(word, "as a word, a tab and a definition")
    in_doubt = _is_list(rest) or re.fullmatch(r"(?i)(mon|tues|wednes|thurs|fri|satur|sun)day", word)
    return LineReading(word, _AS_DEFINITION if in_doubt else "") if rest else None


def layout_of(sample: list[str]) -> Layout:
    """The function that best reads the sample's lines, which is `labelled_line` by default."""
    if mostly(_has_headword, [line for line in sample if len(words_in(line)) > 1]):
        return _headword_line
    if len(list(filter(_prose_line, sample))) > len(sample) / 4:
        return _prose_line
    marked = list(filter(_defined_line, sample))
    return _defined_line if mostly(lambda line: not _has_label(line), marked) else labelled_line


def read_lines(lines: list[str], found: Entries) -> None:
    """Add the words of the lines to `found`. A line that doesn't fit may be added as a heading."""
    if _tabs_part_words(sample_of(lines)):
        lines = [_unnumbered(line).replace("\t", " ; ") for line in lines]
    sample = [_unnumbered(line) for line in sample_of(lines)]
    layout = layout_of(sample)
    phrase_is_odd = _phrase_is_odd(sample, layout)
    # Where few lines have a headword, `TV show` may be no definition.
    headwords_are_few = layout is _headword_line and not mostly(layout, sample)
    for written in filter(None, lines):
        line = written if written.isalpha() else _unnumbered(written)
        if line.isalpha():
            found.words.append(line)
        elif reading := layout(line):
            found.add(reading.words, line, _AS_DEFINITION if headwords_are_few else reading.doubt)
        elif _is_heading(line, phrase_is_odd) and len(sample) > 1 and not _is_numbered(written):
            found.headings.append(line)
        elif layout in (_prose_line, _headword_line) and not headwords_are_few and _is_phrase(line):
            found.add(words_in(line)[0], line, _AS_DEFINITION)
        elif found.keep_phrases and phrase_is_odd and _is_phrase(line):
            found.words.append(" ".join(words_in(line)))
        else:
            is_odd = phrase_is_odd and _is_phrase(line)
            found.add(line, line, "as several words" if is_odd else "")


def without_title(lines: list[str], spreadsheet: bool, found: Entries) -> list[str]:
    """The lines below any title and one-word header, which are added to `found.headings`."""
    sample = [line.strip() for line in sample_of(lines)]
    has_title = len(sample) > 1 and (_is_title(sample[0], sample[1:]) or _stands_apart(lines))
    skipped = 1 if has_title else 0
    if len(sample) > skipped + 1 and _is_lone_header(sample[skipped:], spreadsheet):
        skipped += 1
    if not skipped:
        return lines
    found.headings += sample[:skipped]
    last_heading = sample_of(lines)[skipped - 1]
    return lines[lines.index(last_heading) + 1 :]


def _is_title(first: str, below: list[str]) -> bool:
    """Whether a list's first line is its title, judged against the lines below it."""
    name, rest = _parts(first)
    if _is_list(first) or (rest and _has_label(first)) or _is_list(rest):
        return False
    if _is_numbered(first) or mostly(_is_numbered, below):
        return not _is_numbered(first) or bool(re.match(r"\d+ words$", first))
    layout, words = layout_of(below), words_in(name)
    if not _is_phrase(name) or (layout(first) and mostly(layout, below)):
        return bool(re.fullmatch(r"[A-Z]\w+ \d+", name))
    is_named = has_heading_word(name) or words[0].istitle()
    is_all_title_words = mostly(lambda word: has_heading_word(word) or word in ("of", "my"), words)
    return is_all_title_words or (is_named and _phrase_is_odd(below, layout))


def _stands_apart(lines: list[str]) -> bool:
    """Whether a blank or ruled line sets off a capitalised first line, and not the next ones."""
    top = "\n".join(lines[:20])
    match = re.match(r"\W*((?:[^\W\d_]| )+)\n[^\w\n]*\n\W*(.*\w.*\n){2}.*\w", top)
    return bool(match and match[1][0].isupper())


def _is_lone_header(sample: list[str], spreadsheet: bool) -> bool:
    """Whether the first line is a header such as `Word`, and not one of the list's words."""
    first, *rest = (line.strip('",;| ') for line in sample)
    if not re.fullmatch(_LONE_HEADER, first):
        return False
    out_of_order = len(rest) >= 10 and rest == sorted(rest) and first > rest[0]
    return spreadsheet or out_of_order or first.istitle() or first.islower() != rest[0].islower()


def _is_heading(line: str, phrase_is_odd: bool) -> bool:
    """Whether the line is a heading: one that ends in a colon, or one such as `Week 2`.

    A capitalised phrase with a word typical of titles is one too, if the rest is in lower case, as
    in `Challenge words`. `Challenge Words` is one only if `phrase_is_odd`, which says that the list
    has few other phrases.
    """
    if line.rstrip("_ ").endswith(":") or re.fullmatch(_NUMBERED_HEADING, line):
        return True
    is_named = line[:1].isupper() and _is_phrase(line) and has_heading_word(line)
    return is_named and (phrase_is_odd or line.partition(" ")[2].islower())


def _tabs_part_words(sample: list[str]) -> bool:
    """Whether the sample's tabs stand between words, and not before definitions."""
    if any(re.search(rf"[^\W\d]\w *\t(.*\t)? *(#?\d+[.)]?\s|{MARKER})\s*\w", it) for it in sample):
        return mostly(_is_numbered, sample)
    cut = (map(str.strip, _unnumbered(line).split("\t")[1:]) for line in sample)
    rows = [list(filter(None, cells)) for cells in cut]
    later = [cell for row in rows if len(row) > 1 for cell in row if not is_number(cell)]
    return len(later) > 1 and mostly(lambda cell: " " not in cell, later)


def _has_headword(line: str) -> bool:
    """Whether the line is a word in capitals followed by other text, as `CAT a pet` is."""
    return bool(_headword_line(line) and re.match(r"\w\w+[%#$+*]?\s", line)) and not line.isupper()


def _has_label(line: str) -> bool:
    """Whether the line is a label followed by its words, as `Week 1: cat, dog` is."""
    label, rest = _parts(line)
    if has_heading_word(label) and re.search(r"\s\d|\b[Ww]ords$", label) and not label.islower():
        return True
    return _is_list(rest) and (not label.islower() or " " in label or label == "words")


def _phrase_is_odd(sample: list[str], layout: Layout) -> bool:
    """Whether a bare phrase stands out, as most lines either fit `layout` or are no phrases."""
    return mostly(lambda line: layout(line) or not _is_phrase(line), sample)


def _is_phrase(line: str) -> bool:
    """Whether the line has several words and a space, and is not a list.

    A list has a slash, or mostly single words between commas or semicolons.
    """
    return " " in line and len(words_in(line)) > 1 and not _is_list(line) and "/" not in line


def _is_list(text: str) -> bool:
    """Whether the text is items between commas or semicolons, most of them single words."""
    items = [bare for item in re.split("[,;]", text) if (bare := item.strip(' \t"'))]
    return len(items) > 1 and mostly(lambda item: " " not in item, items)


def _parts(line: str) -> tuple[str, str]:
    """The text before and after the line's first colon, tab, dash or spaced equals sign.

    The second part is "" if there is no such mark, or if a blank to fill in (`___`) follows it.
    """
    before, *after = re.split(r":|\t|\s[-–=]\s|—", line, maxsplit=1)
    return before.strip(), re.sub(r"^\s*__.*", "", "".join(after)).strip()


def _is_numbered(line: str) -> bool:
    return bool(re.match(_NUMBERING, line.strip()))


def _unnumbered(line: str) -> str:
    """The line without its numbers and bullets. One in mid-line is replaced by a semicolon."""
    parted = re.sub(_NUMBERING, "; ", re.sub(r"^(\d+[.)] *\w+)\.$", r"\1", line.strip()))
    return parted.replace("\t; ", "\t").lstrip("; \t").rstrip()
