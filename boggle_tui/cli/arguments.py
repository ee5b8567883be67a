"""The argument parser, and the kinds of value that commands share."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from boggle_tui.engine.errors import InputError


class Parser(argparse.ArgumentParser):
    """Reports a bad option in one line, like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most:,}")

    return read
