"""The dice, the shake and the solver, with no terminal and no clock. See docs/library.md."""

from boggle_tui.engine.dice import load_dice
from boggle_tui.engine.errors import InputError
from boggle_tui.engine.lexicon import Lexicon, load_words
from boggle_tui.engine.reading.board_text import parse_board
from boggle_tui.engine.scoring import points
from boggle_tui.engine.shaker import Step, shake
from boggle_tui.engine.solver import solve
from boggle_tui.engine.tracing.paths import trace
from boggle_tui.engine.tray import Tray

__all__ = [
    "InputError",
    "Lexicon",
    "Step",
    "Tray",
    "load_dice",
    "load_words",
    "parse_board",
    "points",
    "shake",
    "solve",
    "trace",
]
