"""How faces are written, on a die or in a row of a board."""

import re
from collections import Counter
from itertools import filterfalse
from unicodedata import normalize

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.text import excerpt
from boggle_tui.engine.spelling import Alphabet, composed, is_mark, is_word
from boggle_tui.engine.tray import BLANK

# An underscore, or the solid block that such a face has printed on it.
_BLANKS = "[_█▉░▒▓■□▪▫▮◻◼◽◾⬛⬜]\ufe0f?"

# Spaces, punctuation between cells, quotes, list brackets and the lines of a drawn grid.
_GAP = "[\\s,;|\"'“”‘’\\[\\]{}─-╿]+"

Tokens = list[str]
Readings = dict[int, Tokens]
"""The ways to part a row or a die into faces, by how many each gives, the likeliest first."""


def prepared(text: str) -> str:
    """The text with its letters, blanks and brackets in one standard form, and its case kept.

    Any sign for a blank becomes #, `[Th]` becomes `(Th)`, and a line like `A-B-C` becomes `A B C`.
    """
    text = re.sub(r"[\[{]([^\W\d_]{2})[\]}]", r"(\1)", composed(text))
    text = re.sub(_BLANKS, BLANK, text)
    text = re.sub(r"(?m)^[\w#]+( ?- ?[\w#]+)+$", lambda line: line[0].replace("-", " "), text)
    return re.sub(r"\((\w)\)|[^\W\d_a-zA-Z]", _in_usual_letters, text)


def alphabet_of(text: str, alphabet: Alphabet) -> Alphabet:
    """The alphabet to read prepared text in: the one given, with Turkish capitals if it has İ."""
    # In any language, a dotted capital shows that the plain capital is Turkish too.
    return alphabet.with_faces("ı") if "İ" in text else alphabet


def _in_usual_letters(match: re.Match[str]) -> str:
    """A ligature or a wide letter as word lists spell it: Ĳ is the face `(IJ)`, and Ａ is `A`.

    Any other match is returned unchanged.
    """
    letter = match[1] or match[0]
    usual = normalize("NFKC", letter)
    if usual == letter or not (usual.isalpha() and usual[0].isascii()):
        return match[0]
    return usual if len(usual) == 1 else f"({usual})"


def tokens(text: str) -> Tokens:
    """The pieces of the text between spaces and punctuation: single faces, or runs of them."""
    return [token for token in re.split(_GAP, text) if token]


def are_spaced(row: Tokens) -> bool:
    """Whether the tokens are meant as one face each, as in `A B Qu`, and not as runs of faces.

    They are if all are valid faces, or if more than half are valid faces of one character.
    """
    lone = [token for token in row if len(token) == 1 and is_face(token)]
    return 2 * len(lone) > len(row) or all(map(is_face, row))


def groups(line: str) -> list[Tokens]:
    """The tokens of a line, in groups parted by the unusual gaps: `A B C, D E F` has two."""
    gaps = Counter(re.findall(rf"(?<=[\w#)]){_GAP}(?=[\w#(])", line))
    usual = max(gaps, key=gaps.__getitem__, default="")
    alike = (usual, usual.strip(" ") or " ")
    marked = re.sub(_GAP, lambda gap: " " if gap[0] in alike else "\n", line)
    return [group.split() for group in marked.split("\n") if group.strip()]


def by_letters(row: Tokens) -> Readings:
    """The ways to split a row with a face to each letter, by the number of faces in each way.

    In a run, QU may be one face or two. A row of several tokens has one way: a face to each token.
    """
    if len(row) != 1:
        return {len(row): row}
    ways = [_letters(row[0], "[Qq][Uu]"), _letters(row[0])]
    return {len(way): way for way in ways}


def by_capitals(row: Tokens) -> Readings:
    """The row split so that each face starts with a capital (`AnErHe`), under its number of faces.

    It is {} if the row can't be split so. A row of several tokens has a face to each token.
    """
    if len(row) != 1:
        return {len(row): row}
    found: Tokens = []
    for letter in _letters(row[0]):
        if not letter.islower() or letter.startswith("("):
            found.append(letter)
        elif found and len(found[-1]) == 1 and found[-1].isupper():
            found[-1] += letter
        else:
            return {}
    return {len(found): found}


def readings(row: Tokens) -> Readings:
    """Every way to part a row's tokens into faces, by the number of faces that each gives."""
    return by_letters(row) | by_capitals(row)


def fitted(ways: Readings, count: int, where: str, alphabet: Alphabet) -> Tokens:
    """The lower-case faces of the reading that has `count` of them. A lone Q becomes `qu`.

    Raises `InputError`, with a message that starts with `where`, if there is no such reading or one
    of its faces is not valid.
    """
    row = ways.get(count) or ways[min(ways)]
    if odd := next(filterfalse(is_face, row), None):
        kind = "a letter" if len(odd) == 1 else "a face of one or two letters"
        raise InputError(f"{where}: {excerpt(odd)} is not {kind}, or # for a blank")
    if len(row) != count:
        has = "1 face" if len(row) == 1 else f"{len(row)} faces"
        raise InputError(f"{where}: {excerpt(''.join(row))} has {has}, but the others have {count}")
    spelled = (alphabet.face(_unbracketed(token)) for token in row)
    return ["qu" if face == "q" else face for face in spelled]


def widths(ways: Readings) -> set[int]:
    """The numbers of faces in those readings whose faces are all valid."""
    return {width for width, row in ways.items() if all(map(is_face, row))}


def is_face(token: str) -> bool:
    """Whether the token is a blank, or one or two letters, with or without brackets."""
    bare = _unbracketed(token)
    return bare == BLANK or (is_word(bare) and sum(map(str.isalpha, bare)) <= 2)


def _letters(run: str, qu: str = "Qu(?![a-z])") -> Tokens:
    """Split a run into faces: a letter with its marks, a match of `qu`, or a bracketed group."""
    found: Tokens = []
    for piece in re.findall(rf"\([^()]+\)|{qu}|.", run):
        if found and is_mark(piece[0]):
            found[-1] += piece
        else:
            found.append(piece)
    return found


def _unbracketed(token: str) -> str:
    return token[1:-1] if token.startswith("(") and token.endswith(")") else token
