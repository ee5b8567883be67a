"""Print the figures of docs/languages.md, as the rows of a table."""

import subprocess
import sys
from datetime import date
from statistics import median
from typing import NamedTuple

from boggle_tui.boards.daily import daily_tray
from boggle_tui.engine import Lexicon, solve
from boggle_tui.language import catalogue
from boggle_tui.language.model import Language
from boggle_tui.play.modes import standard_rules
from scripts.data.finds import count_finds, defined_share, random_trays

DICE_SETS = ("4x4", "5x5", "6x6")
BOARDS, RUNS = 500, 5
DAYS = range(date(2027, 1, 1).toordinal(), date(2030, 1, 1).toordinal())
FINDS_BOARDS = 3000
AS_INSTALLED = "from boggle_tui.cli.main import main; main()"
# A process inherits the peak memory of the one that starts it, so a small one does that.
PRINT_COST = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    """What one run of a command takes."""

    seconds: float
    """Processor time."""
    memory: float
    """At its peak, in the system's own unit."""


def median_words(language: Language, common: Lexicon, dice_set: str) -> int:
    """The median number of common words on random boards of this set of dice."""
    shortest = standard_rules("relaxed", len(language.dice(dice_set))).min_length
    trays = random_trays(language, dice_set, BOARDS, seed=1)
    return round(median(len(solve(tray, common, shortest)) for tray in trays))


def fewest_daily_words(language: Language, common: Lexicon) -> int:
    """The fewest common words on any of the language's daily boards from 2027 to 2029."""
    return min(len(solve(daily_tray(date.fromordinal(day), language), common)) for day in DAYS)


def first_solve(code: str, day: int) -> Cost:
    """The cost of `boggle-tui solve`, in a new process, on the language's board of that day."""
    tray = daily_tray(date.fromordinal(day), catalogue.language(code))
    board = catalogue.written_board(tray, code)
    command = [sys.executable, "-c", AS_INSTALLED, "solve", "--lang", code, board]
    printed = subprocess.check_output([sys.executable, "-c", PRINT_COST, *command])
    return Cost(*map(float, printed.split()))


def cost_against_english(code: str) -> Cost:
    """The median cost of a first solve over several boards, as a multiple of the English cost."""
    pairs = [(first_solve(code, day), first_solve("en", day)) for day in DAYS[:RUNS]]
    return Cost(
        median(own.seconds / english.seconds for own, english in pairs),
        median(own.memory / english.memory for own, english in pairs),
    )


def main(chosen: list[str]) -> None:
    print("| Code | Common | Rare | Unlisted | 4x4 | 5x5 | 6x6 | Poorest daily", end=" ")
    print("| Defined | Time | Memory |")
    for language in map(catalogue.language, chosen or catalogue.codes()):
        common = Lexicon(language.words("common"))
        cost = cost_against_english(language.code)
        cells = [
            f"`{language.code}`",
            *(f"{len(set(language.words(tier))):,}" for tier in ("common", "rare", "unlisted")),
            *(median_words(language, common, dice_set) for dice_set in DICE_SETS),
            fewest_daily_words(language, common),
            f"{defined_share(count_finds(language, 'common', FINDS_BOARDS, seed=1), language):.0%}",
            *(f"{ratio:.1f}x" for ratio in cost),
        ]
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
