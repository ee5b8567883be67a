"""The arguments that the games, `shake` and `sheet` share, in their groups."""

import argparse
from collections.abc import Callable
from datetime import date

from boggle_tui.boards.deal import DENSITIES
from boggle_tui.cli.arguments import (
    add_language,
    add_lone_q,
    add_screen_language,
    checked,
    whole_number,
)
from boggle_tui.play.modes import LONGEST_GUESS, MODES, MOST_SECONDS
from boggle_tui.play.rivals import LEVELS
from boggle_tui.session.choices import THEMES, all_options
from boggle_tui.session.names import read_name, read_names

Add = Callable[..., object]
"""The `add_argument` method of a parser, or of one of its groups."""


def add_given_board(add: Add) -> None:
    add("--board", help="start on this board, such as HAHI/VWOS/EESE/TIPW")


def add_board_options(parser: argparse.ArgumentParser) -> Add:
    """Add the group of options that choose the board, and return the way to add more to it."""
    add = parser.add_argument_group("the board").add_argument
    add_language(add)
    add("--size", choices=("4", "5", "6"), help="a tray of 4x4, 5x5 or 6x6 dice")
    add("--older-dice", action="store_true", help="the older edition's 4x4 dice")
    add_lone_q(add)
    add("--dice", metavar="FILE", help="your own dice; their number sets the size")
    add_word_options(add)
    add("--deal", choices=DENSITIES, help="boards with few or many common words")
    add("--seed", type=int, metavar="N", help="repeat a run")
    return add


def add_word_options(add: Add) -> None:
    add("--words", metavar="FILE", help="your own word list, in place of the shipped ones")
    add(
        "--min-length",
        type=whole_number(1, LONGEST_GUESS),
        metavar="N",
        help="the shortest word (3 on 4x4, 4 on larger trays)",
    )


def add_date(add: Add, about: str) -> None:
    add("--date", dest="day", type=_calendar_date, metavar="YYYY-MM-DD", help=about)


def add_round_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the round").add_argument
    add(
        "--mode",
        choices=MODES,
        help="no clock, the sand timer, time earned by words, or every word to find",
    )
    add_time(add, "the time at the start; without --mode, plays classic")
    add_rivals(add)
    add_players(add)
    add_scoring(add)
    add_goal(add)
    add_name(add, "your name, for the challenges that you send")
    add("--share", action="store_true", help="print the round's codes after it")


def add_time(add: Add, about: str) -> None:
    add("--time", type=whole_number(1, MOST_SECONDS), metavar="SECONDS", help=about)


def add_rivals(add: Add) -> None:
    about = f"a computer rival, up to three: {', '.join(LEVELS)}"
    add("--rival", type=_levels, action="extend", metavar="LEVEL", help=about)


def add_scoring(add: Add) -> None:
    about = "shared words are struck out, or all words score, or a room is one team"
    add("--scoring", choices=all_options()["scoring"], help=about)
    for skill, about in (
        ("beginner", "whose points count double"),
        ("expert", "who needs longer words"),
    ):
        help = f"a player or rival {about}; it implies --scoring friendly"
        add(f"--{skill}", type=_names, action="extend", metavar="NAME", help=help)


def add_goal(add: Add) -> None:
    add("--rounds", type=whole_number(1, 999), metavar="N", help="a match of that many rounds")
    add("--to", type=whole_number(1, 10**6), metavar="POINTS", help="a match to that many points")


def add_players(add: Add) -> None:
    about = "two to six, who pass the keyboard"
    add("--players", type=checked(read_names), metavar="NAME,NAME", help=about)


def add_name(add: Add, about: str = "what the others see you as") -> None:
    add("--name", type=checked(read_name), help=about)


def add_display_options(
    parser: argparse.ArgumentParser, *, plain: bool = True, screen_reader: bool = True
) -> None:
    """Add the group of options for the display. A command may lack either game in lines."""
    add = parser.add_argument_group("the display").add_argument
    if plain:
        add("--plain", action="store_true", help="line by line, for scripts")
    if screen_reader:
        add("--screen-reader", action="store_true", help="play by ear, as a conversation")
    add_screen_language(add)
    add("--text-dice", action="store_true", help="ordinary letters on the dice")
    add("--no-animation", action="store_true", help="no shake to watch, and no ripple of the dice")
    add("--theme", choices=THEMES, help="the colours around the tray")


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _levels(text: str) -> list[str]:
    levels = [level.strip().lower() for level in text.split(",")]
    for level in levels:
        if level not in LEVELS:
            raise argparse.ArgumentTypeError(f"{level!r} is not one of {', '.join(LEVELS)}")
    return levels


def _calendar_date(text: str) -> date:
    try:
        # Later Pythons read more forms than this one, and a flag must mean the same on all.
        if len(text) == 10 and text[4] == text[7] == "-":
            return date.fromisoformat(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date: {error}") from None
    raise argparse.ArgumentTypeError(f"{text!r} is not a date written as YYYY-MM-DD")
