"""Text from a file."""

import os

from boggle_tui.engine.errors import InputError


def read_text(path: str | os.PathLike[str]) -> str:
    try:
        with open(os.path.expanduser(path), encoding="utf-8-sig") as file:
            return file.read()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
