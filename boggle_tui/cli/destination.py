"""The file that `-o` names. No file is replaced unasked, and a failed write loses nothing."""

import os
import shutil
import sys
from collections.abc import Callable
from functools import partial

from boggle_tui.engine.errors import InputError, printable
from boggle_tui.lines.streams import is_terminal


def choose_destination(name: str, *, force: bool, example: str) -> Callable[[str], object]:
    """A function that writes a text to the named file in UTF-8, or to standard output for `-`.

    It raises `InputError` now, before any work is done, for a name that is no file's, or for a file
    that exists and may not be replaced. `example` is a good name, for the message. Without `force`,
    it asks at a terminal whether to replace a file.
    """
    if name == "-":
        return sys.stdout.write
    path = os.path.expanduser(name)
    if os.path.isdir(path) or not os.path.basename(path):
        raise InputError(f"-o needs a file's name, such as {example}, and {name!r} is not one")
    if not os.path.exists(path):
        return partial(_save, _create, name, os.path.realpath(path))
    if not os.path.isfile(path):
        return partial(_save, _send, name, path)
    if force or _agrees_to_replace(name):
        return partial(_save, _replace, name, os.path.realpath(path))
    raise InputError(f"{name} exists and was left as it is; choose another name, or add --force")


def _agrees_to_replace(name: str) -> bool:
    if not (is_terminal(sys.stdin) and is_terminal(sys.stderr)):
        return False
    print(f"Replace {printable(name)}? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _save(write: Callable[[str, str], None], name: str, path: str, text: str) -> None:
    """Call `write(path, text)`, and turn a failure into an `InputError` about `name`."""
    try:
        write(path, text)
    except OSError as error:
        raise InputError(f"can't write {name}: {error.strerror}") from None


def _create(path: str, text: str) -> None:
    """Write a new file, or raise `OSError` if one exists. A failed write leaves no file behind."""
    with open(path, "x", encoding="utf-8"):
        pass
    try:
        _send(path, text)
    except BaseException:
        os.remove(path)
        raise


def _replace(path: str, text: str) -> None:
    """Replace a file in one step, keeping its permissions. A failed write leaves it as it was."""
    draft = os.path.join(os.path.dirname(path), f".boggle-tui-{os.urandom(6).hex()}.tmp")
    _create(draft, text)
    try:
        shutil.copymode(path, draft)
        os.replace(draft, path)
    except BaseException:
        os.remove(draft)
        raise


def _send(path: str, text: str) -> None:
    """Write the text straight to the path, which may be a device or a named pipe."""
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
