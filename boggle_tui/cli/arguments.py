"""The argument parser, and the kinds of value that commands share."""

import argparse
from collections.abc import Callable, Collection
from typing import NoReturn, TypeVar

from boggle_tui.engine.errors import InputError
from boggle_tui.language.catalogue import codes

_Value = TypeVar("_Value")


class Parser(argparse.ArgumentParser):
    """Reports a bad option in one line, like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")

    def hide(self, names: Collection[str]) -> None:
        """They are still accepted, but the help leaves them out."""
        for action in self._actions:
            if action.dest in names:
                action.help = argparse.SUPPRESS


def checked(read: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """Left to itself, argparse would replace the reader's message with "invalid value"."""

    def read_option(text: str) -> _Value:
        try:
            return read(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read_option


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most:,}")

    return read


def add_language(add: Callable[..., object]) -> None:
    add("--lang", type=_language_code, metavar="CODE", help=f"the language: {', '.join(codes())}")


def add_lone_q(add: Callable[..., object]) -> None:
    add("--lone-q", action="store_true", help="Q is a die without its U, as on French sets")


def _language_code(text: str) -> str:
    wanted = text.replace("_", "-").lower()
    for code in codes():
        if code.lower() == wanted:
            return code
    raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(codes())}")
