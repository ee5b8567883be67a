"""Find every word on a board of your own.

  boggle-tui solve PERS/LATG/SINE/TERS     rows, split by / or by spaces
  boggle-tui solve perslatgsineters        9, 16, 25 or 36 letters make a square
  boggle-tui solve "Th E R/A # Qu"         spaced faces; # is a blank, and Q is Qu
  boggle-tui shake --count 100 | boggle-tui solve --boards -

A terminal gets the tray and the words by length. A pipe gets one word to a line.
"""

import argparse
import gc
import os
import sys

from boggle_tui.cli.arguments import whole_number
from boggle_tui.cli.solve_job import Job
from boggle_tui.cli.terminal import is_terminal, warn
from boggle_tui.engine.boards import read_board
from boggle_tui.engine.boardtext import parse_board
from boggle_tui.engine.errors import InputError
from boggle_tui.engine.tray import Tray


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("board", nargs="*", metavar="BOARD", help="any rectangle of letters")
    add("--file", metavar="FILE", help="read one board, as a grid")
    add(
        "--boards",
        metavar="FILE",
        help="read one board a line (- is standard input); print board, words and score",
    )
    add("--words", metavar="FILE", help="your own word list, in place of the shipped ones")
    add("--dice", metavar="FILE", help="your own dice; their letters keep their accents")
    add(
        "--min-length",
        type=whole_number(1, 100),
        default=3,
        metavar="N",
        help="the shortest word (3)",
    )
    add("--common", action="store_true", help="leave out the rare words")
    add("--json", action="store_true", help="print JSON with paths, one object for each board")


def run(args: argparse.Namespace) -> int:
    # The trie only grows, so looking through it for garbage, now or at exit, is time lost.
    usual = gc.get_threshold()
    gc.set_threshold(2000, 1000)
    try:
        return _solve(args)
    finally:
        gc.freeze()
        gc.set_threshold(*usual)


def _solve(args: argparse.Namespace) -> int:
    # Each kind of output is imported when it is chosen: starting up is most of one board's time.
    sources = sum([bool(args.board), args.file is not None, args.boards is not None])
    if sources != 1:
        raise InputError(
            f"give {'only one of' if sources else 'a'} BOARD, --file FILE or --boards FILE"
            " (see boggle-tui solve --help)"
        )
    job = Job(args.words, args.dice, args.min_length, common_only=args.common)
    if args.boards is not None:
        from boggle_tui.cli.solve_stream import solve_stream

        return solve_stream(args.boards, job, as_json=args.json)
    tray = _typed_board(args.board) if args.board else read_board(args.file, warn=warn)
    words = job.solve(tray)
    if args.json:
        print(job.as_json(tray, words))
    elif is_terminal(sys.stdout):
        from boggle_tui.cli.solve_report import print_report

        print_report(tray, words, job.rare_among(words))
    elif words:
        print("\n".join(sorted(words)))
    return 0


def _typed_board(parts: list[str]) -> Tray:
    """The shell splits an unquoted board at its spaces. Parts that hold spaces are quoted rows."""
    text = " ".join(parts)
    if "/" not in text and all(" " in part.strip() for part in parts):
        text = "/".join(parts)
    try:
        return parse_board(text, warn=warn)
    except InputError:
        if os.path.isfile(text):
            raise InputError(f"{text} is a file: give it with --file or --boards") from None
        raise
