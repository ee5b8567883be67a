"""The recursive search for every word on a tray."""

from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.tray import Tray


def solve(tray: Tray, lexicon: Lexicon, min_length: int = 3) -> set[str]:
    found: set[str] = set()
    faces, neighbours = tray.faces, tray.neighbours

    def extend(path: tuple[int, ...], text: str) -> None:
        word = lexicon.first_from(text)
        if word.startswith(text):
            if word == text and len(word) >= min_length:
                found.add(word)
            for cell in neighbours[path[-1]]:
                if cell not in path:
                    extend((*path, cell), text + faces[cell])

    for cell, face in enumerate(faces):
        extend((cell,), face)
    return found
