"""The letter check: are a string's letters on the tray, wherever they lie?"""

from typing import NamedTuple

from boggle_tui.engine.tray import Tray


class LetterCheck(NamedTuple):
    used: tuple[int, ...]
    lacking: str


def check_letters(tray: Tray, text: str) -> LetterCheck:
    free = dict(enumerate(tray.faces))
    used, lacking = [], ""
    for letter in text.replace("qu", "q"):
        cells = [cell for cell, face in free.items() if face == letter.replace("q", "qu")]
        if cells:
            used.append(cells[0])
            del free[cells[0]]
        else:
            lacking += letter
    return LetterCheck(tuple(used), lacking)
