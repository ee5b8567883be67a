"""The entry point: pick the command, run it, and turn failures into one line."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from boggle_tui import __version__
from boggle_tui.cli.arguments import Parser
from boggle_tui.cli.options import Options
from boggle_tui.engine.errors import InputError
from boggle_tui.lines.streams import prepare_streams, reader_has_gone, warn

# Each is a module in commands/. Only the chosen one is imported.
COMMANDS = {
    "daily": "the board of the day, the same for everybody",
    "host": "host a game night, for phones and other terminals",
    "join": "join a game night",
    "drill": "boards that hold the words you miss",
    "history": "your rounds and records",
    "sheet": "printable boards and answer keys, as one HTML file",
    "referee": "judge a game with real dice and paper lists",
    "solve": "every word on a board of your own",
    "define": "whether words count, and what they mean",
    "shake": "print shaken boards, one to a line",
    "letters": "the letter check: are a string's letters on the tray?",
}
_OPERANDS = {None: "[command] ", "join": "ADDRESS ", "solve": "BOARD ", "define": "WORD... "}
_OVERVIEW = """

With no options it just plays: Enter shakes, and ZZ ends the round.
For a bigger game, try --size 5 --mode classic --rival keen, or --lang fr.

commands, each with its own --help:""" + "".join(
    f"\n  {name:9}{summary}" for name, summary in COMMANDS.items()
)

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv`, or else that of the process, and return its exit status."""
    # Tries and widgets live long, so frequent collections would take time and free nothing.
    # A full one must still come round, for the screens that have been left.
    gc.set_threshold(100_000, 1, 1)
    prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except InputError as error:
        warn(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        quietly = reader_has_gone(error)
        if not quietly:
            warn(f"{error.filename or 'input or output failed'}: {error.strerror}")
        _discard_output()
        return 0 if quietly else BAD_INPUT
    return status


def _run(words: list[str]) -> int:
    name = words.pop(0) if words and words[0] in COMMANDS else None
    if name is None and words and not words[0].startswith("-"):
        raise InputError(
            f"no command {words[0]!r}: give one of {', '.join(COMMANDS)}, or --board or --code"
        )
    command = import_module(f"boggle_tui.cli.commands.{name or 'word_game'}")
    parser = Parser(
        prog=f"boggle-tui {name or ''}".strip(),
        usage=f"%(prog)s {_OPERANDS.get(name, '')}[options]",
        description=f"{command.__doc__}{'' if name else _OVERVIEW}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        # An abbreviation that works today would break when a later option shares its start.
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"boggle-tui {__version__}")
    command.add_arguments(parser)
    strays = [] if name else parser.parse_known_args(words)[1]
    if late := next((word for word in strays if word in COMMANDS), None):
        # Options may come before the command, too.
        words.remove(late)
        return _run([late, *words])
    status: int = command.run(Options.from_parsed(parser.parse_args(words)))
    return status


def _discard_output() -> None:
    """Send standard output to the null device from now on."""
    # Python flushes once more as it exits, and would complain again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
