"""Slow, plain answers to compare the engine with, and the trays to ask about."""

from functools import lru_cache
from random import Random

from boggle_tui.engine import Tray

ALPHABETS = [
    ["a", "b"],
    ["a", "b", "c", "#"],
    ["t", "h", "th", "e", "he", "qu", "u"],
    ["a", "aa"],
    ["ñ", "ж", "字", "a"],
]
SHAPES = [(3, 3), (2, 4), (4, 2), (2, 2), (1, 6), (5, 1), (1, 1)]
REQUIRED_CELLS = [through for cell in range(9) for through in (None, cell)]


def tray_of(text):
    """`"qu i/t e"`: rows split by slashes, and faces by spaces or not at all."""
    rows = [row.split() if " " in text else list(row) for row in text.split("/")]
    return Tray(tuple(face for row in rows for face in row), len(rows[0]))


def touch(tray, one, other):
    (row, column), (other_row, other_column) = (divmod(c, tray.columns) for c in (one, other))
    return max(abs(row - other_row), abs(column - other_column)) == 1


@lru_cache(maxsize=16)
def touching(tray, cell):
    return [other for other in range(len(tray.faces)) if touch(tray, cell, other)]


def paths(tray, word, path=()):
    """Every path that spells the word, in reading order."""
    if path and not word:
        yield path
    for cell in touching(tray, path[-1]) if path else range(len(tray.faces)):
        face = tray.faces[cell]
        if face != "#" and word.startswith(face) and cell not in path:
            yield from paths(tray, word[len(face) :], (*path, cell))


def spells(tray, path, word):
    return (
        "".join(tray.faces[cell] for cell in path) == word
        and len(set(path)) == len(path)
        and all(touch(tray, path[at - 1], path[at]) for at in range(1, len(path)))
    )


def trays_and_words(count, most_words=20):
    """Seeded small trays, each with words made of the faces that it was rolled from."""
    rng = Random(count)
    for _ in range(count):
        faces, (rows, columns) = rng.choice(ALPHABETS), rng.choice(SHAPES)
        lengths = [rng.randint(1, rng.choice((4, 8))) for _ in range(rng.randint(1, most_words))]
        words = ["".join(rng.choices(faces, k=length)) for length in lengths]
        yield Tray(tuple(rng.choices(faces, k=rows * columns)), columns), words
