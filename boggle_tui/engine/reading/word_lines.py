"""Pick a word list's entries out from its titles, numbers, flags and definitions."""

import json
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from boggle_tui.engine.reading import headings
from boggle_tui.engine.reading.headings import has_heading_word, is_count, is_number
from boggle_tui.engine.reading.word_table import MARKER, find_table, words_of

_SAMPLE_LINES = 200

_HASH_NUMBER = r"(?<![^\n\t])#\d{1,3}[.):]?[ \t]+(?=\w)"
_COMMENT = re.compile(rf"(?m)(?:^[ \t]*(?://|```)|(?<!\S)(?=#)(?!{_HASH_NUMBER})).*")
_NUMBERING = re.compile(
    rf"(?<![^\t])(?:{_HASH_NUMBER}|{MARKER}(?!$)\s*)"
    r"|(?<!\S)\(?\d+[.)](?!\d)\s*|^\d+[:\s]\s*(?:[-–]\s)?"
)
_DEFINITION = re.compile(r"[:\t]|\s[-–=]\s|—")
# One word, then prose: after a part of speech, after a wide gap, or as a sentence.
_WORD_AND_PROSE = re.compile(
    r"([^\W\d][\w'’-]*)(?: +(?:\([^()]*\)|\[[^\[\]]*\]|(?:n|v|adj|adv)\.) +\w(?!.*[)\]]$)"
    r"| {2,}[^\W\d]\S*(?: \S+)+$|(?<=[a-z]) +[A-Z]\w* (?=.*[.!?]$))"
)
_ASIDE = re.compile(r"(?<=\S)\s*(?:\([^()]{0,200}\)|\[[^\[\]]{0,200}\])")
# Not "cat/dog": three small letters with a vowel are a word.
_FLAGS = re.compile(r"(?<=\w)/(?!(?=[a-z]{3})[a-z]*[aeiou])[^\s/]*(?!\S)")
_TOKEN = re.compile(r"[^\s,;|\"“”\[\]、，]+")
# 12dicts and the Scrabble lists hang these on a word to say where it comes from.
_TAGS = "%#$+!*~^&"
_LABEL = r"\s\d|^Words$"
_WEEKDAY = r"(?i)(mon|tues|wednes|thurs|fri|satur|sun)day"
_LONE_HEADER = r"(?i)words?|wordlist|spelling|vocabulary|dictionary"


class _Shape(NamedTuple):
    """What a line looks like. A heading looks unlike most lines."""

    several: bool
    counted: bool
    commas: bool
    title_case: bool


class WordLines:
    """A list's entries, read in the light of what its first lines look like."""

    def __init__(self, text: str, *, spreadsheet: bool) -> None:
        self.entries: list[str] = []
        self.headings: list[str] = []
        self.doubts: dict[str, list[str]] = {}
        text = text.replace("\xa0", " ")
        lines = self._one_column(_from_json(text) or _COMMENT.sub("", text), spreadsheet)
        sample = _sample(lines)
        self._glossary = 2 * sum(map(_has_headword, sample)) > len(sample)
        self._tabs_part_words = self._read_tabs(sample, lines)
        self._prose = not self._glossary and 4 * sum(map(_has_prose, sample)) > len(sample)
        parted = [parts for parts in map(self._parts, sample) if parts[1].strip("_ ")]
        labelled = [head for head, rest in parted if _may_be_label(head) and _lists_words(rest)]
        self._labels = 2 * len(labelled) >= len(parted) and bool(labelled)
        shapes = Counter(map(self._shape, sample[1:]))
        self._usual = {shape for shape, count in shapes.items() if 4 * count >= len(sample) - 1}
        several = sum(count for shape, count in shapes.items() if shape.several)
        self._one_to_a_line = len(sample) > max(2, 4 * several)
        if len(sample) > 1 and not self.headings and self._is_title(sample, lines):
            self._drop_through(sample[:1], lines)
        for line in lines:
            if line.isalpha():
                self.entries.append(line)
            elif line:
                self._read_line(line.strip())

    def _one_column(self, text: str, spreadsheet: bool) -> list[str]:
        """The lines, without a count or header above them or other columns beside them."""
        lines = text.split("\n")
        sample = _sample(lines)
        if sample and (is_count(sample[0]) or headings.is_separator_hint(sample[0])):
            self._drop_through(sample[:1], lines)
            if is_count(sample[0]) and any("/" in line for line in sample):
                # hunspell: a count, then word/flags and further fields.
                return re.sub(r"(?<=\S)[/\t].*| \w\w:.*", "", "\n".join(lines)).split("\n")
            sample = sample[1:]
        if table := find_table(sample):
            self._drop_through(sample[: table.heading_lines], lines)
            if table.doubt:
                self.doubts[table.doubt] = [line for line in lines if table.delimiter in line]
            return words_of(table, lines)
        top = 2 if sample and " " in sample[0] else 1
        if len(sample) > top and _is_lone_header(sample[top - 1 :], spreadsheet):
            self._drop_through(sample[:top], lines)
        elif len(sample) == _SAMPLE_LINES and all(map(_is_word_and_count, sample)):
            # The same result as line by line, many times sooner on a long list.
            return re.sub(r"(?m) \d+$", "", "\n".join(lines)).split("\n")
        return lines

    def _drop_through(self, top: list[str], lines: list[str]) -> None:
        for heading in top:
            at = next(at for at, line in enumerate(lines) if line.strip(" ") == heading)
            lines[at] = ""
            self.headings.append(heading)

    def _read_tabs(self, sample: list[str], lines: list[str]) -> bool:
        """A tab starts a definition, except in a block of words, most of them single."""
        tabbed = [line for line in sample if "\t" in line]
        if any(_is_numbered_twice(line) for line in tabbed):
            return True
        rows = [_NUMBERING.sub("", line).strip().split("\t") for line in tabbed]
        rows = [[cell for cell in row if cell.strip() and not is_number(cell)] for row in rows]
        rows = [row for row in rows if len(row) > 1]
        phrases = Counter(at for row in rows for at, cell in enumerate(row) if " " in cell.strip())
        if not rows or any(at and 2 * count > len(rows) for at, count in phrases.items()):
            return False
        if max(map(len, rows)) > 2:
            return True
        self.doubts["as a word, a tab and a definition"] = [line for line in lines if "\t" in line]
        return False

    def _read_line(self, line: str) -> None:
        entries = self._entries_on(line)
        if self._is_heading(line):
            self.headings.append(line)
        elif not entries and re.search(r"[^\W_]", _NUMBERING.sub("", line)):
            # Passed on whole, to be counted among the entries that are no words.
            self.entries.append(line)
        else:
            if len(entries) > 1 and self._one_to_a_line:
                self.doubts.setdefault("as several words", []).append(line)
            elif not self._glossary and _has_headword(self._head(line)):
                self.doubts.setdefault("as a headword and its definition", []).append(line)
            if doubt := self._doubt_about(line):
                self.doubts.setdefault(doubt, []).append(line)
            self.entries += entries

    def _doubt_about(self, line: str) -> str:
        """`Monday: cat, hat` and `cat: feline, pet` look alike, so say how the line was read."""
        head, rest = self._parts(line)
        if self._is_label(head, rest):
            plain = has_heading_word(head) and not head.islower()
            return "" if plain else "as a label and its words"
        in_doubt = _lists_words(rest) or (rest and re.fullmatch(_WEEKDAY, head))
        prose = self._prose and _has_prose(line)
        return "as a word and its definition" if in_doubt or prose else ""

    def _parts(self, line: str) -> tuple[str, str]:
        """The line without its numbering, before and after the mark that starts a definition."""
        if self._prose and _has_prose(line):
            return _NUMBERING.sub("", line).split()[0], ""
        line = _NUMBERING.sub("", line).strip()
        head, *rest = _DEFINITION.split(
            line.replace("\t", " ; ") if self._tabs_part_words else line, 1
        )
        return head, "".join(rest)

    def _is_label(self, head: str, rest: str) -> bool:
        """In `Week 1: cat, dog` the words come after the colon."""
        if not rest:
            return False
        if has_heading_word(head) and (_lists_words(rest) or re.search(_LABEL, head)):
            return True
        return self._labels and _may_be_label(head) and bool(re.match(r"\s*[^\W_][^:]*$", rest))

    def _head(self, line: str) -> str:
        """What is left of a line without its numbering, label, asides and definition."""
        head, rest = self._parts(line)
        return _FLAGS.sub("", _ASIDE.sub("", rest if self._is_label(head, rest) else head)).strip()

    def _entries_on(self, line: str) -> list[str]:
        head = self._head(line)
        tokens = [token for token in _TOKEN.findall(head) if not _is_filler(token)]
        if _has_headword(head) or (self._glossary and head[:2].isupper()):
            tokens = tokens[:1]
        if len(tokens) > 1 or (tokens and line[:1].isdigit()):
            tokens[-1] = tokens[-1].removesuffix(".")
        return [_bare(token) for token in tokens]

    def _shape(self, line: str) -> _Shape:
        entries, head = self._entries_on(line), self._head(line)
        return _Shape(
            several=len(entries) > 1,
            counted=bool(re.search(r"\s\d", head)),
            commas="," in head.strip(","),
            title_case=bool(entries) and entries[0].istitle(),
        )

    def _is_heading(self, line: str) -> bool:
        """`Week 2`, `Challenge words` or `Animals:`, anywhere in a list of other lines."""
        if line.rstrip("_ ").endswith(":") and not _DEFINITION.search(line.partition(":")[0]):
            return True
        if not line[:1].isupper() or _is_list(line) or not has_heading_word(self._head(line)):
            return False
        return " " in self._head(line) and self._shape(line) not in self._usual

    def _is_title(self, sample: list[str], lines: list[str]) -> bool:
        """The first line is a title on less evidence than a later one."""
        first, second = sample[:2]
        like_second = any(
            re.search(mark, first) and re.search(mark, _NUMBERING.sub("", second))
            for mark in (r"\d", _DEFINITION.pattern)
        )
        if headings.is_mostly_heading_words(first) and not (like_second or _is_list(first)):
            return not _NUMBERING.match(first) or not _NUMBERING.match(second)
        if _NUMBERING.match(first) or _is_list(first) or _is_list(first.partition(":")[2]):
            return False
        if _NUMBERING.match(second) and _NUMBERING.match(sample[-1]):
            return True
        head = self._head(first)
        if " " in head and self._shape(first) not in self._usual:
            return has_heading_word(head) or head.split()[0].istitle()
        return first[0].isupper() and _stands_apart(lines)


def _sample(lines: list[str]) -> list[str]:
    filled = (line.strip(" ") for line in lines if re.search(r"[^\W_]", line))
    return list(islice(filled, _SAMPLE_LINES))


def _from_json(text: str) -> str:
    """An array's strings or an object's keys, one to a line. Empty if the text is not that."""
    if not text[:100].lstrip().startswith(("[", "{")):
        return ""
    try:
        found = json.loads(text)
        inner = list(found.values()) if isinstance(found, dict) and len(found) == 1 else [None]
        return "\n".join(inner[0] if isinstance(inner[0], list) else found)
    except (ValueError, TypeError, RecursionError):
        return ""


def _is_lone_header(sample: list[str], spreadsheet: bool) -> bool:
    """A first line of "word" may be a word. It is a header if it is out of place."""
    first, rest = sample[0].strip('"'), [line.strip('"') for line in sample[1:]]
    if not re.fullmatch(_LONE_HEADER, first):
        return False
    out_of_order = len(rest) >= 10 and rest == sorted(rest) and first > rest[0]
    return spreadsheet or out_of_order or first.istitle() or first.islower() != rest[0].islower()


def _stands_apart(lines: list[str]) -> bool:
    """A blank or ruled line follows the first line, and none follows the second."""
    filled = [at for at, line in enumerate(lines[:20]) if re.search(r"[^\W_]", line)]
    return len(filled) > 3 and filled[1] - filled[0] > 1 and filled[3] - filled[1] == 2


def _is_word_and_count(line: str) -> bool:
    return bool(re.fullmatch(r"\S+ \d+", line))


def _is_list(text: str) -> bool:
    items = [item.strip() for item in text.split(",") if item.strip()]
    return len(items) > 1 and all(" " not in item for item in items)


def _lists_words(text: str) -> bool:
    """Looser than `_is_list`, to allow for an `ice cream` among the words."""
    items = [bare for item in re.split("[,;]", text) if (bare := item.strip(' \t"'))]
    return len(items) > 1 and 2 * sum(" " not in item for item in items) > len(items)


def _may_be_label(head: str) -> bool:
    return not head.islower() or " " in head.strip()


def _is_numbered_twice(line: str) -> bool:
    """`1. cat`, a tab and `6. dog`."""
    first = _NUMBERING.match(line)
    later = line[first.end() :] if first else ""
    return bool(re.search(rf"\t *(#?\d+[.)]?\s|{MARKER})\s*[^\W\d]", later))


def _has_prose(line: str) -> bool:
    return bool(_WORD_AND_PROSE.match(_NUMBERING.sub("", line, 1)))


def _has_headword(line: str) -> bool:
    """`AA rough lava`: a word in capitals, then text in lower case."""
    first, *rest = line.split(None, 1) or [""]
    capitals = len(first) > 1 and first.isupper() and first.rstrip(_TAGS).isalpha()
    return capitals and bool(rest) and rest[0] != rest[0].upper()


def _is_filler(token: str) -> bool:
    return not token.strip("-=_*&.") or (not token[0].isalpha() and is_number(token))


def _bare(token: str) -> str:
    quoted = len(token) > 2 and token[0] in "'‘" and token[-1] in "'’"
    return (token[1:-1] if quoted else token).rstrip(_TAGS).lstrip("*") or token
