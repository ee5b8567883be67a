"""Find every word on a board of your own.

  boggle-tui solve PERS/LATG/SINE/TERS     rows, split by / or by spaces
  boggle-tui solve perslatgsineters        9, 16, 25 or 36 letters make a square
  boggle-tui solve "Th E R/A # Qu"         spaced faces; # is a blank, and Q is Qu
  boggle-tui shake --count 100 | boggle-tui solve --boards -

A terminal gets the tray and the words by length. A pipe gets one word to a line.
"""

import argparse
import os
import sys

from boggle_tui.cli.arguments import add_language, add_lone_q, whole_number
from boggle_tui.cli.commands.solve.board_solver import BoardSolver
from boggle_tui.cli.commands.solve.report import print_report
from boggle_tui.cli.commands.solve.stream import solve_stream
from boggle_tui.cli.options import Options
from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.board_file import read_board
from boggle_tui.engine.reading.board_text import parse_board
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import Tray
from boggle_tui.lines.streams import is_terminal, warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("operands", nargs="*", metavar="BOARD", help="any rectangle of letters")
    add("--file", metavar="FILE", help="read one board, as a grid")
    add(
        "--boards",
        metavar="FILE",
        help="read one board a line (- is standard input); print board, words and score",
    )
    add_language(add)
    add_lone_q(add)
    add("--words", metavar="FILE", help="your own word list, in place of the shipped ones")
    add("--dice", metavar="FILE", help="your own dice; their letters keep their accents")
    add(
        "--min-length",
        type=whole_number(1, 100),
        metavar="N",
        help="the shortest word (3)",
    )
    add("--common", action="store_true", help="leave out the rare words")
    add("--json", action="store_true", help="print JSON with paths, one object for each board")


def run(options: Options) -> int:
    sources = sum([bool(options.operands), options.file is not None, options.boards is not None])
    if sources != 1:
        raise InputError(
            f"give {'only one of' if sources else 'a'} BOARD, --file FILE or --boards FILE"
            " (see boggle-tui solve --help)"
        )
    solver = BoardSolver(options)
    if options.boards is not None:
        return solve_stream(options.boards, solver, as_json=options.json)
    if options.file is None:
        tray = _typed_board(options.operands or [], solver.alphabet)
    else:
        tray = read_board(options.file, warn=warn, alphabet=solver.alphabet)
    tray = solver.as_played(tray)
    words = solver.solve(tray)
    if options.json:
        print(solver.as_json(tray, words))
    elif is_terminal(sys.stdout):
        grid = tray.grid_in(solver.alphabet)
        print_report(grid, words, solver.rare_among(tray, words), solver.spelled)
    elif words:
        print("\n".join(sorted(words)))
    return 0


def _typed_board(parts: list[str], alphabet: Alphabet) -> Tray:
    """The board in the arguments, which are the pieces of an unquoted board, or quoted rows.

    Raises `InputError` if they are no board.
    """
    text = " ".join(parts)
    if "/" not in text and all(" " in part.strip() for part in parts):
        text = "/".join(parts)
    try:
        return parse_board(text, warn=warn, alphabet=alphabet)
    except InputError:
        if os.path.isfile(text):
            raise InputError(f"{text} is a file: give it with --file or --boards") from None
        raise
