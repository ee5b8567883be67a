"""The options that commands share, and the setup that they describe."""

import argparse
from collections.abc import Callable
from datetime import date
from itertools import chain

from boggle_tui.boards.deal import DENSITIES
from boggle_tui.cli.arguments import add_language, add_lone_q, whole_number
from boggle_tui.engine import InputError, Lexicon, Tray, load_dice
from boggle_tui.engine.dice import Dice
from boggle_tui.language.english import ENGLISH
from boggle_tui.lines.streams import warn
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.play.vocabulary import read_own_words
from boggle_tui.session.settings import Choices, Settings

_OLDER_DICE = "4x4 older"


def add_board_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the board").add_argument
    add_language(add)
    add("--size", choices=("4", "5", "6"), help="a tray of 4x4, 5x5 or 6x6 dice")
    add("--older-dice", action="store_true", help="the older edition's 4x4 dice")
    add_lone_q(add)
    add("--dice", metavar="FILE", help="your own dice; their number sets the size")
    add_word_options(add)
    add("--deal", choices=DENSITIES, help="boards with few or many common words")
    add("--seed", type=int, metavar="N", help="repeat a run")


def leave_out_board_options(parser: argparse.ArgumentParser) -> None:
    """For a command that has none, or only adds some of them after this."""
    names = ("lang", "size", "older_dice", "lone_q", "dice", "words", "min_length", "deal", "seed")
    parser.set_defaults(**dict.fromkeys(names))


def add_word_options(add: Callable[..., object]) -> None:
    add("--words", metavar="FILE", help="your own word list, in place of the shipped ones")
    add(
        "--min-length",
        type=whole_number(1, LONGEST_GUESS),
        metavar="N",
        help="the shortest word (3 on 4x4, 4 on larger trays)",
    )


def read_setup(
    args: argparse.Namespace, saved: Choices | None = None, board: Tray | None = None
) -> Settings:
    """The saved choices, overruled by the flags. A given board suggests the size of later ones."""
    own_dice = None if args.dice is None else load_dice(args.dice, warn=warn)
    if own_dice and args.older_dice:
        raise InputError("--older-dice and --dice each name a set of dice: give one of them")
    if own_dice and args.size and len(own_dice) != int(args.size) ** 2:
        raise InputError(f"--size {args.size} doesn't fit the {len(own_dice)} dice of {args.dice}")
    choices = (saved or Choices()).changed({"language": args.lang} if args.lang else {})
    if args.older_dice and _OLDER_DICE not in choices.options("dice_set"):
        raise InputError(f"--older-dice are English, and the language is {choices.language}")
    flagged = {"dice_set": _dice_set(args, board), "density": args.deal}
    setup = Settings(
        choices.changed({name: value for name, value in flagged.items() if value}),
        own_dice=own_dice,
        min_length=args.min_length,
        seed=args.seed,
        own_faces=tuple({*chain(*own_dice or (), board.faces if board else ())}),
        lone_q=bool(args.lone_q),
    )
    if args.words is not None:
        setup.own_words = read_own_words(args.words, setup.language, warn)
    if own_dice or setup.own_words:
        _warn_of_alphabets(own_dice, board, setup.own_words)
    return setup


def calendar_date(text: str) -> date:
    try:
        # Later Pythons read more forms than this one, and a flag must mean the same on all.
        if len(text) == 10 and text[4] == text[7] == "-":
            return date.fromisoformat(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date: {error}") from None
    raise argparse.ArgumentTypeError(f"{text!r} is not a date written as YYYY-MM-DD")


def _warn_of_alphabets(dice: Dice | None, board: Tray | None, words: Lexicon | None) -> None:
    faces = board.faces if board else [face for die in dice or ["a"] for face in die]
    latin_faces = any(face.isascii() and face.isalpha() for face in faces)
    # The words are sorted, so any that start with a Latin letter come first.
    latin_words = words is None or next(iter(words))[0].isascii()
    if words is None and not latin_faces:
        warn("the shipped words are in Latin letters: give --words in the alphabet of these dice")
    elif latin_faces and not latin_words:
        warn("the dice have Latin letters: give --dice in the alphabet of these words")


def _dice_set(args: argparse.Namespace, board: Tray | None) -> str | None:
    if args.older_dice and args.size not in (None, "4"):
        raise InputError(f"--older-dice are for 4x4, not for --size {args.size}")
    if args.older_dice:
        return _OLDER_DICE
    if args.size:
        return f"{args.size}x{args.size}"
    shape = f"{board.rows}x{board.columns}" if board else None
    return shape if shape in ENGLISH.dice_files else None
