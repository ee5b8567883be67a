"""The options that only the games take."""

import argparse
from collections.abc import Callable

from boggle_tui.cli.arguments import checked, whole_number
from boggle_tui.engine import InputError, parse_board
from boggle_tui.lines.streams import warn
from boggle_tui.play.modes import MODES, MOST_SECONDS
from boggle_tui.play.players import read_name, read_names
from boggle_tui.play.rivals import LEVELS
from boggle_tui.session.request import Request
from boggle_tui.session.settings import OPTIONS, RIVAL_SEATS

DISPLAY_OPTIONS = ("plain", "screen_reader", "text_dice", "no_animation", "theme")
BOARD_AND_RULES = (
    "board",
    "size",
    "older_dice",
    "lone_q",
    "dice",
    "min_length",
    "deal",
    "mode",
    "time",
)


def add_given_board(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", help="start on this board, such as HAHI/VWOS/EESE/TIPW")


def add_round_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the round").add_argument
    add("--mode", choices=MODES, help="no clock, the sand timer, or time earned by words")
    add_time(add, "the time at the start; without --mode, plays classic")
    add_rivals(add)
    add_players(add)
    add_goal(add)
    add_name(add, "your name, for the challenges that you send")
    add("--share", action="store_true", help="print the round's codes after it")


def add_time(add: Callable[..., object], about: str) -> None:
    add("--time", type=whole_number(1, MOST_SECONDS), metavar="SECONDS", help=about)


def add_rivals(add: Callable[..., object]) -> None:
    about = f"a computer rival, up to three: {', '.join(LEVELS)}"
    add("--rival", type=_levels, action="extend", metavar="LEVEL", help=about)


def add_goal(add: Callable[..., object]) -> None:
    add("--rounds", type=whole_number(1, 999), metavar="N", help="a match of that many rounds")
    add("--to", type=whole_number(1, 10**6), metavar="POINTS", help="a match to that many points")


def add_players(add: Callable[..., object]) -> None:
    about = "two to six, who pass the keyboard"
    add("--players", type=checked(read_names), metavar="NAME,NAME", help=about)


def add_name(add: Callable[..., object], about: str = "what the others see you as") -> None:
    add("--name", type=checked(read_name), help=about)


def add_display_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the display").add_argument
    add("--plain", action="store_true", help="line by line, for scripts")
    add("--screen-reader", action="store_true", help="play by ear, as a conversation")
    _add_looks(add)


def add_full_screen_options(parser: argparse.ArgumentParser) -> None:
    _add_looks(parser.add_argument_group("the display").add_argument)
    parser.set_defaults(plain=False, screen_reader=False)


def _add_looks(add: Callable[..., object]) -> None:
    add("--text-dice", action="store_true", help="ordinary letters on the dice")
    add("--no-animation", action="store_true", help="no shake to watch, and no ripple of the dice")
    add("--theme", choices=OPTIONS["theme"], help="the colours around the tray")


def given_options(args: argparse.Namespace) -> list[str]:
    return [name for name, value in vars(args).items() if value is not None and value is not False]


def overrule_board_and_rules(args: argparse.Namespace, why: str) -> None:
    for name in given_options(args):
        if name in BOARD_AND_RULES:
            warn(f"--{name.replace('_', '-')} is ignored: {why}")
            setattr(args, name, None)


def requested_board(args: argparse.Namespace) -> Request:
    return Request() if args.board is None else Request.chosen(parse_board(args.board, warn=warn))


def flagged_choices(args: argparse.Namespace, request: Request) -> dict[str, str]:
    flags = vars(args)
    choices: dict[str, str] = {}
    if flags.get("mode") == "relaxed" and flags.get("time"):
        raise InputError("--time needs a clock, and --mode relaxed has none")
    if flags.get("mode") or flags.get("time"):
        choices.update(mode=args.mode or "classic", timer=str(args.time or "standard"))
    if len(flags.get("rival") or ()) > len(RIVAL_SEATS):
        raise InputError(f"{len(args.rival)} rivals are too many: three at most")
    # Friends play each other, unless this run asks for rivals too.
    if flags.get("rival") or flags.get("players") or request.challenge is not None:
        choices.update(dict.fromkeys(RIVAL_SEATS, "none"))
        choices.update(zip(RIVAL_SEATS, flags.get("rival") or (), strict=False))
    if args.text_dice:
        choices["letters"] = "text"
    if args.theme:
        choices["theme"] = args.theme
    return choices


def _levels(text: str) -> list[str]:
    levels = [level.strip().lower() for level in text.split(",")]
    for level in levels:
        if level not in LEVELS:
            raise argparse.ArgumentTypeError(f"{level!r} is not one of {', '.join(LEVELS)}")
    return levels
