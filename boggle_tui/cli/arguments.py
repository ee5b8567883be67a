"""The argument parser, and the kinds of value that commands share."""

import argparse
from collections.abc import Callable, Collection
from typing import NoReturn, TypeVar

from boggle_tui.engine.errors import InputError
from boggle_tui.language.catalogue import codes

_Value = TypeVar("_Value")


class Parser(argparse.ArgumentParser):
    """An argument parser that raises `InputError` for a bad option, in place of printing usage."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")

    def hide(self, names: Collection[str]) -> None:
        """Leave the options with these `dest` names out of the help. They are still accepted."""
        for action in self._actions:
            if action.dest in names:
                action.help = argparse.SUPPRESS

    def show_first(self, *names: str) -> None:
        """Start the help with the options that have these `dest` names, and end it with --help."""
        first = self.add_argument_group("most used")
        by_name = {action.dest: action for action in self._actions}
        for name in names:
            group = next(it for it in self._action_groups if by_name[name] in it._group_actions)
            group._group_actions.remove(by_name[name])
            first._group_actions.append(by_name[name])
        operands, general, *others, _first = self._action_groups
        self._action_groups[:] = [operands, first, *others, general]
        general.title = "other options"


def checked(read: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """`read` as an argparse `type`, so that the message of its `InputError` reaches the user."""

    def read_option(text: str) -> _Value:
        try:
            return read(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read_option


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse `type` that takes a whole number from `least` to `most`."""

    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most:,}")

    return read


def add_language(add: Callable[..., object]) -> None:
    add(
        "--lang",
        type=_language_code,
        metavar="CODE",
        help=f"the dice and words: {', '.join(codes())}",
    )


def add_screen_language(add: Callable[..., object]) -> None:
    about = "the language of the screens, in place of the system's"
    add("--screen-lang", type=_language_code, metavar="CODE", help=about)


def add_lone_q(add: Callable[..., object]) -> None:
    add("--lone-q", action="store_true", help="Q is a die without its U, as on French sets")


def _language_code(text: str) -> str:
    wanted = text.replace("_", "-").lower()
    for code in codes():
        if code.lower() == wanted:
            return code
    raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(codes())}")
