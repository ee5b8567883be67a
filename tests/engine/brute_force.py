"""Slow, plain answers to compare the engine with, and the trays to ask about."""

from hypothesis import strategies as st

from boggle_tui.engine import Tray

ALPHABETS = [
    ["a", "b"],
    ["a", "b", "c", "#"],
    ["t", "h", "th", "e", "he", "qu", "u"],
    ["a", "aa"],
    ["ñ", "ж", "字", "a"],
]


def tray_of(text):
    """`"qu i/t e"`: rows split by slashes, and faces by spaces or not at all."""
    rows = [row.split() if " " in text else list(row) for row in text.split("/")]
    return Tray(tuple(face for row in rows for face in row), len(rows[0]))


def touch(tray, one, other):
    (row, column), (other_row, other_column) = (divmod(c, tray.columns) for c in (one, other))
    return max(abs(row - other_row), abs(column - other_column)) == 1


def paths(tray, word, path=()):
    """Every path that spells the word, in reading order."""
    if path and not word:
        yield path
    for cell, face in enumerate(tray.faces):
        fits = face != "#" and word.startswith(face) and cell not in path
        if fits and (not path or touch(tray, path[-1], cell)):
            yield from paths(tray, word[len(face) :], (*path, cell))


def spells(tray, path, word):
    return (
        "".join(tray.faces[cell] for cell in path) == word
        and len(set(path)) == len(path)
        and all(touch(tray, path[at - 1], path[at]) for at in range(1, len(path)))
    )


@st.composite
def trays_and_words(draw, most_words=20):
    faces = st.sampled_from(draw(st.sampled_from(ALPHABETS)))
    rows, columns = draw(st.sampled_from([(3, 3), (2, 4), (4, 2), (2, 2), (1, 6), (5, 1), (1, 1)]))
    shown = draw(st.lists(faces, min_size=rows * columns, max_size=rows * columns))
    words = st.lists(faces, min_size=1, max_size=8).map("".join)
    return Tray(tuple(shown), columns), draw(st.lists(words, min_size=1, max_size=most_words))
