"""Decide how a word list is laid out, and read all of it in that way."""

import re
from collections import Counter

from boggle_tui.engine.reading import headings
from boggle_tui.engine.reading.code_literal import parse_json, without_assignment
from boggle_tui.engine.reading.csv_rows import is_remark
from boggle_tui.engine.reading.text import FilePath
from boggle_tui.engine.reading.word_comments import (
    CELL_GAP,
    lines_without_comments,
    rows_without_comments,
)
from boggle_tui.engine.reading.word_entries import Entries, mostly, normalised, sample_of
from boggle_tui.engine.reading.word_lines import read_lines, without_title
from boggle_tui.engine.reading.word_table import is_spreadsheet, is_word_column, table_cells

# After the slash, a word has a vowel, and no capitals unless the first word has.
_TWO_WORDS = r"\b(?=\w+/\w*(?:[aeiouyAEIOUY]|[^\0-~]))(?:[A-Z]+/\w\w|\w+/\w[^\W\dA-Z])\w*"
# A tab anywhere in the line, or else the first mark that may part a word from what follows it.
_FIRST_MARK = r"\t|(?!.*\t)([,;|]|: | [-–] )"
# A JSON object with more keys than this is a dictionary, and its keys are the words.
_MOST_FIELDS = 30
_SAMPLE_LETTERS = 100_000


def entries_in(text: str, path: FilePath, *, keep_phrases: bool = False) -> Entries:
    """The entries in the text of a word list, whether it is JSON, hunspell, a table or lines.

    With `keep_phrases`, a phrase on a line of its own is one entry if most lines hold one word.
    """
    found = Entries(keep_phrases=keep_phrases)
    spreadsheet = is_spreadsheet(path)
    text = without_assignment(normalised(text))
    if (value := parse_json(text, path)) is not None:
        found.add("\n".join(_json_words(value, found)))
        return found
    if any(mark in text for mark in "#/`"):
        is_csv = spreadsheet or _has_cells(text)
        text = rows_without_comments(text, found) if is_csv else lines_without_comments(text)
    first = next(iter(_sample(text)), "")
    if headings.is_count(first):
        found.headings.append(first.strip())
        text = text.partition(first)[2]
    if first.strip().isdigit() and (_has_flags(text) or str(path).lower().endswith(".dic")):
        # A hunspell stem has flags and fields after it. A line that starts with a tab has none.
        found.add(re.sub(r"[/\t].*| \w\w:.*", "", text))
    elif (cells := table_cells(text.split("\n"), _delimiter(text), spreadsheet, found)) is not None:
        read_lines(_bare_lines("\n".join(cells), found), found)
    else:
        read_lines(without_title(_bare_lines(text, found), spreadsheet, found), found)
    return found


def _sample(text: str) -> list[str]:
    """The first lines with a letter or a digit, found without splitting all of a long text."""
    return sample_of(text[:_SAMPLE_LETTERS].split("\n"))


def _has_cells(text: str) -> bool:
    """Whether most lines are parted as a spreadsheet parts them: by tabs, bars or bare commas."""
    lines = (line for line in text[:_SAMPLE_LETTERS].split("\n") if not is_remark(line))
    return mostly(lambda line: re.search(CELL_GAP, line), sample_of(lines))


def _delimiter(text: str) -> str:
    """The mark that parts the columns on most lines, or "" if the text seems to have none.

    Commas that follow a colon or a dash are prose, and don't count.
    """
    firsts = (re.search(_FIRST_MARK, line[:500]) for line in _sample(text))
    marks = Counter(match[0] for match in firsts if match)
    mark = max(marks, key=marks.__getitem__, default="")
    return mark if len(mark) == 1 else ""


def _bare_lines(text: str, found: Entries) -> list[str]:
    """The lines of the text, without any hunspell flags or counts after their words.

    A word with flags that might be two words, like `cat/cats`, is added to `found.doubts`.
    """
    if _has_flags(text):
        found.doubts["as a word and its flags"] += re.findall(_TWO_WORDS, text)
        text = re.sub(r"(?<=\w)/[^\s:]*", "", text)
    if mostly(lambda line: re.fullmatch(r"\S+ \d+", line), _sample(text)[1:]):
        text = re.sub(r"(?m) \d+$", "", text)
    return text.split("\n")


def _has_flags(text: str) -> bool:
    """Whether the text's slashes mostly start hunspell flags (`cat/SM`), not words (`cat/cats`)."""
    pairs = re.findall(r"(?<![#\w])\w+/\w*", text[:_SAMPLE_LETTERS])
    return mostly(lambda pair: not re.match(_TWO_WORDS, pair), pairs)


def _json_words(value: object, found: Entries) -> list[str]:
    """The words in a JSON value: a list's strings, a field of its objects, or an object's keys.

    Any guess at which field holds the words is added to `found.doubts`.
    """
    if isinstance(value, dict):
        return _object_words(value, found)
    if not isinstance(value, list):
        return [value] if isinstance(value, str) else []
    rows = ["\t".join(map(str, item)) for item in value if isinstance(item, list)]
    records = [item for item in value if isinstance(item, dict)]
    if records and records[0].keys() & records[-1].keys():
        keys = list(records[0])
        key = next(filter(is_word_column, keys), None)
        if key is None:
            key = next((key for key in keys if str(records[0][key]).isalpha()), keys[0])
            found.doubts["as the key that holds the words"].append(key)
        value = [record.get(key) for record in records]
    cells = table_cells(rows, "\t", False, found)
    return cells or [word for item in value for word in _json_words(item, found)]


def _object_words(fields: dict[str, object], found: Entries) -> list[str]:
    """The words in a JSON object: its keys, or its values if the keys only label or number them.

    A guess between the two is added to `found.doubts`.
    """
    inner = {key: value for key, value in fields.items() if isinstance(value, list | dict)}
    if not mostly(lambda key: key[-1:].isalpha(), list(fields)):
        return _json_words(list(fields.values()), found)
    if not inner or len(fields) > _MOST_FIELDS:
        return list(fields)
    named = [value for key, value in inner.items() if is_word_column(key)]
    if named:
        return _json_words(named[0], found)
    if len(inner) == 1:
        (only,) = inner.values()
        return _json_words(only, found)
    items = [item for value in inner.values() if isinstance(value, list) for item in value]
    is_labelled = mostly(lambda item: isinstance(item, dict) or " " not in str(item), items)
    found.doubts["as labels" if is_labelled else "as words with definitions"] += inner
    return _json_words(items, found) if is_labelled else list(fields)
