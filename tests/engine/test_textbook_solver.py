import runpy
from pathlib import Path

from boggle_tui.engine import parse_board, solve
from boggle_tui.engine.shipped import data_file
from tests.language.tiers import common_lexicon

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "benchmark" / "textbook_solver.py"


def test_the_benchmarks_yardstick_finds_the_same_words():
    textbook = runpy.run_path(str(SCRIPT))
    trie, lexicon = textbook["build_trie"]([data_file("words.txt")]), common_lexicon("en")
    for board in ("PERS/LATG/SINE/TERS", "SQuIT/EARE/TLSD"):
        assert textbook["solve"](board, trie) == solve(parse_board(board), lexicon) != set()
