"""Print the figures of docs/languages.md, as the rows of a table."""

import resource
import subprocess
import sys
from datetime import date
from random import Random
from statistics import median

from boggle_tui.boards.daily import daily_tray
from boggle_tui.engine import Lexicon, Tray, solve
from boggle_tui.language.catalogue import codes, language
from boggle_tui.language.model import Language
from boggle_tui.play.modes import standard_rules

DICE_SETS = ("4x4", "5x5", "6x6")
BOARDS, RUNS = 500, 5
DAYS = range(date(2026, 1, 1).toordinal(), date(2056, 1, 1).toordinal())
FIRST_SOLVE = """
import sys
from boggle_tui.engine import Lexicon, parse_board, solve
from boggle_tui.language.catalogue import language
words = language(sys.argv[1]).words
solve(parse_board("PERS/LATG/SINE/TERS"), Lexicon(words("common") + words("rare")))
"""


def median_words(its: Language, common: Lexicon, dice_set: str) -> int:
    """The median number of common words on random boards of this set of dice."""
    rng, dice = Random(1), its.dice(dice_set)
    side, shortest = int(dice_set[0]), standard_rules("relaxed", len(dice)).min_length
    rolls = (tuple(map(rng.choice, rng.sample(dice, len(dice)))) for _ in range(BOARDS))
    return round(median(len(solve(Tray(roll, side), common, shortest)) for roll in rolls))


def fewest_daily_words(its: Language, common: Lexicon) -> int:
    """The fewest common words on any of the language's daily boards from 2026 to 2055."""
    return min(len(solve(daily_tray(date.fromordinal(day), its), common)) for day in DAYS)


def first_solve_seconds(code: str) -> float:
    """The processor time of a new process that loads the language and solves one board."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    subprocess.run([sys.executable, "-c", FIRST_SOLVE, code], check=True)
    return spent() - before


def main(chosen: list[str]) -> None:
    print("| Code | Common | Rare | Unlisted | 4x4 | 5x5 | 6x6 | Poorest daily | Time |")
    for its in map(language, chosen or codes()):
        common = Lexicon(its.words("common"))
        pairs = [(first_solve_seconds(its.code), first_solve_seconds("en")) for _ in range(RUNS)]
        own, english = map(min, zip(*pairs, strict=True))
        cells = [
            f"`{its.code}`",
            *(f"{len(set(its.words(tier))):,}" for tier in ("common", "rare", "unlisted")),
            *(median_words(its, common, dice_set) for dice_set in DICE_SETS),
            fewest_daily_words(its, common),
            f"{own / english:.1f}x",
        ]
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
