"""Read a set of dice."""

import os
import re

from boggle_tui.engine.errors import Warn
from boggle_tui.engine.shipped import data_file
from boggle_tui.engine.textfile import read_text


def load_dice(
    path: str | os.PathLike[str] | None = None, *, warn: Warn | None = None
) -> list[list[str]]:
    text = read_text(data_file("BoggleDiceCaps.txt") if path is None else path)
    return [
        ["qu" if face == "Q" else face.lower() for face in re.findall("[A-Z][a-z]?|#", die)]
        for die in text.split()
    ]
