"""Read a teacher's words, as the dice spell them and as the teacher wrote them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from boggle_tui.boards.spelling.cells import LONGEST_PHRASE, entries_of, split_article
from boggle_tui.boards.spelling.column_names import is_column_name
from boggle_tui.boards.spelling.columns import ColumnChooser
from boggle_tui.boards.spelling.table import VocabularyTable, table_in, unnumbered
from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading.headings import has_heading_word
from boggle_tui.engine.reading.text import excerpt, place, read_text, tell
from boggle_tui.engine.reading.word_entries import mostly, normalised, sample_of
from boggle_tui.engine.reading.word_layouts import entries_in
from boggle_tui.engine.reading.word_table import is_spreadsheet
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.model import Language
from boggle_tui.play.verdicts import played

# More than a sheet's 200 boards can hold.
MOST_SPELLING_WORDS = 2000

_MOST_MEGABYTES = 1
_BEFORE_AN_ENTRY = r"^|[\d\t]|[^\w\s'’-]"
_LAST_WORD = r"[^\W\d]+ *(?:$|\t|[^\w\s])"


class SpellingWord(NamedTuple):
    """An entry of a teacher's list."""

    written: str
    """As the teacher wrote it, without its article: `ice cream`, `Hund`."""
    clue: str = ""
    """Its translation or definition in the teacher's table, or "" if it has none."""


def read_spelling(
    path: str, language: Language, warn: Warn, column: str | None = None, *, clues: bool = False
) -> dict[str, SpellingWord]:
    """The entries of a teacher's list, each under the letters that it is played as.

    A table gives one column: that with the name or number `column`, or else the one that holds the
    language's words. Names such as Wednesday are kept, and so are entries that can't be played.
    `warn` hears of the column taken, headings, dropped articles and doubtful lines, and with
    `clues` of how those were read. Raises `InputError` if the file can't be read, lacks the column
    or has over 2,000 words.
    """

    def note(message: str) -> None:
        tell(warn, f"{place(path)}: {message}")

    code_page = language.alphabet.code_page
    code_page_notes: list[str] = []
    text = read_text(path, _MOST_MEGABYTES, code_page=code_page, warn=code_page_notes.append)
    for message in code_page_notes:
        warn(message)
    text = normalised(text)
    is_json = text.lstrip().startswith(("[", "{"))
    table = None if is_json else table_in(text, spreadsheet=is_spreadsheet(path))
    if column not in (None, "1") and table is None:
        raise InputError(f"{place(path)}: this list has no columns, so leave out --column")
    entries = _table_entries(table, language, column, note, name_clues=clues) if table else None
    if entries is None:
        entries = _line_entries(text, path, language, note)
    words = _by_played_letters(_without_articles(entries, language, note), language.alphabet)
    if len(words) > MOST_SPELLING_WORDS:
        limit = f"more than the limit of {MOST_SPELLING_WORDS:,}"
        raise InputError(f"{place(path)}: {len(words):,} spelling words, {limit}; split the list")
    # The clues may be in another language than the sheet, and so in another code page.
    doubtful = next((it for it in words.values() if not it.clue.isascii()), None)
    if clues and code_page_notes and doubtful:
        note(
            f"the clue to {doubtful.written} was read as {excerpt(doubtful.clue)}; "
            'if that looks wrong, save the file as "CSV UTF-8"'
        )
    return words


def _by_played_letters(
    entries: Iterable[SpellingWord], alphabet: Alphabet
) -> dict[str, SpellingWord]:
    """Each entry under the letters that it is played as. Those played alike join: `papa/papá`."""
    words: dict[str, SpellingWord] = {}
    for entry in {alphabet.lower(entry.written): entry for entry in entries}.values():
        letters = played(entry.written, alphabet)
        if earlier := words.get(letters):
            clues = " / ".join(filter(None, dict.fromkeys((earlier.clue, entry.clue))))
            words[letters] = SpellingWord(f"{earlier.written}/{entry.written}", clues)
        else:
            words[letters] = entry
    return words


def _table_entries(
    table: VocabularyTable, language: Language, column: str | None, note: Warn, *, name_clues: bool
) -> list[SpellingWord] | None:
    """The entries of one column with their clues, or None if the table is only a plain list."""
    chooser = ColumnChooser(table, language)
    words = chooser.words() if column is None else chooser.named(column)
    if words is None:
        return None
    clues = chooser.clues(words)
    advice = "; --column chooses another" if column is None else ""
    note(f"took the words from column {table.label(words)}{advice}")
    if name_clues and clues is not None:
        note(f"took the clues from column {table.label(clues)}")
    headings = list(table.titles)
    entries: list[SpellingWord] = []
    for row in table.rows:
        if sum(map(bool, row)) == 1 and _is_heading("".join(row), language, is_top=not entries):
            headings.append("".join(row))
        else:
            clue = "" if clues is None else row[clues]
            entries += [SpellingWord(entry, clue) for entry in entries_of(row[words], language)]
    _note_readings({"as a heading": headings}, note)
    return entries


def _is_heading(cell: str, language: Language, *, is_top: bool) -> bool:
    """Whether a cell that is alone in its row is a heading, and not a word that lacks a clue."""
    is_phrase = " " in split_article(cell, language)[1]
    return cell[0].isupper() and (is_top or is_phrase or has_heading_word(cell))


def _line_entries(text: str, path: str, language: Language, note: Warn) -> list[SpellingWord]:
    """The entries of a list that is no table. Where most lines hold one word, a phrase is one."""
    text = _with_articles_joined(text, path, language)
    found = entries_in(text, path, keep_phrases=True)
    words = [word.replace("_", " ") for word in found.words]
    if len(words) > 2 and words[0].istitle() and words[1].islower() and is_column_name(words[0]):
        found.headings.append(words.pop(0))
    _note_readings({"as a heading": found.headings, **found.doubts}, note)
    lines = [line.strip() for line in sample_of(text.split("\n"))]
    if words and words[:1] == lines[:1] and words[0].istitle() and mostly(str.islower, words[1:]):
        note(f"read {excerpt(words[0])} as a word; if it is a title, put a colon after it")
    if phrase := _split_phrase(lines, set(found.words)):
        note(
            f"read {excerpt(phrase)} as separate words; to keep a phrase whole, "
            f"join its words with _, as in {phrase.replace(' ', '_')}"
        )
    return [SpellingWord(word) for word in words]


def _split_phrase(lines: list[str], words: set[str]) -> str:
    """The first line that may be a phrase but whose parts are among the words, or "" if none is."""
    for line in lines:
        parts = unnumbered(line).split()
        phrase = " ".join(parts)
        if 1 < len(parts) <= LONGEST_PHRASE and words.issuperset(parts) and phrase not in words:
            return phrase
    return ""


def _with_articles_joined(text: str, path: str, language: Language) -> str:
    """The list's text with each article joined to its noun (`der_Hund`), so that they are one word.

    A title is left as it is.
    """
    if not language.articles:
        return text
    articles = "|".join(map(re.escape, language.articles))
    pattern = rf"(?im)((?:{_BEFORE_AN_ENTRY}) *(?:{articles})) +(?={_LAST_WORD})"
    first = text.strip().partition("\n")[0].strip()
    is_title = first[:1].isupper() and first in entries_in(text, path).headings
    title, rest = (first, text.lstrip()[len(first) :]) if is_title else ("", text)
    return title + re.sub(pattern, r"\1_", rest)


def _without_articles(
    entries: list[SpellingWord], language: Language, note: Warn
) -> list[SpellingWord]:
    parts = [split_article(entry.written, language) for entry in entries]
    articles = [article for article, _ in parts if article]
    # English lists give articles to all their nouns or to none, so a lone one is a phrase: a lot.
    if not articles or (language.is_english and articles == ["a"]):
        return entries
    note(f"left out the articles before the spelling words: {', '.join(dict.fromkeys(articles))}")
    return [it._replace(written=rest) for it, (_, rest) in zip(entries, parts, strict=True)]


def _note_readings(readings: dict[str, list[str]], note: Warn) -> None:
    for reading, lines in readings.items():
        if lines:
            note(f"read {', '.join(map(excerpt, lines))} {reading}")
