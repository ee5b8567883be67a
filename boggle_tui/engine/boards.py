"""Read a board."""

import os
import re
import sys
from collections.abc import Iterator
from math import isqrt

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.textfile import read_text
from boggle_tui.engine.tray import Tray


def parse_board(text: str, *, warn: Warn | None = None) -> Tray:
    rows = [
        row.lower().split() if " " in row.strip() else list(row.strip().replace("Qu", "Q").lower())
        for row in re.split("[/\n]", text)
        if row.strip()
    ]
    faces = tuple("qu" if face == "q" else face for row in rows for face in row)
    if len({len(row) for row in rows}) != 1 or not "".join(faces).replace("#", "a").isalpha():
        raise InputError("the board is not a rectangle of letters")
    square = len(rows) == 1 and "/" not in text and len(faces) in (9, 16, 25, 36)
    return Tray(faces, isqrt(len(faces)) if square else len(rows[0]))


def read_board(path: str | os.PathLike[str], *, warn: Warn | None = None) -> Tray:
    return parse_board(read_text(path).lstrip("0123456789 "), warn=warn)


def board_lines(path: str, *, warn: Warn | None = None) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(sys.stdin if path == "-" else read_text(path).split("\n"), 1):
        if line.strip():
            yield number, line.strip()
