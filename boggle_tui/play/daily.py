"""The board of the day, and streaks of days played.

Every release must give the same board for a date, so `daily_tray` and all that it uses are
frozen. That is why it has dice of its own, and calls neither the shaker nor a word list.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from random import Random

from boggle_tui.engine.tray import Tray

_DICE = (
    "lrytte", "vthrwe", "eghwne", "seotis", "anaeeg", "idsytt", "oattow", "mtoicu",
    "afpkfs", "xlderi", "hcpoas", "ensieu", "yldevr", "znrnhl", "obbaoj", "nmiqhu",
)  # fmt: skip

_TOUCHING = [
    [near for near in range(16) if max(abs(near // 4 - cell // 4), abs(near % 4 - cell % 4)) == 1]
    for cell in range(16)
]

_VOWELS = "aeiou"
_FEWEST_SYLLABLES = 100


def daily_tray(day: date) -> Tray:
    letters = next(filter(_is_good, _rolls(Random(day.toordinal()))))
    return Tray(tuple("qu" if letter == "q" else letter for letter in letters), 4)


def streaks(days: Iterable[date], today: date) -> tuple[int, int]:
    """The current run of days and the longest. A run that reached yesterday is still alive."""
    run_ending: dict[int, int] = {}
    for day in sorted({day.toordinal() for day in days}):
        run_ending[day] = run_ending.get(day - 1, 0) + 1
    current = run_ending.get(today.toordinal()) or run_ending.get(today.toordinal() - 1, 0)
    return current, max(run_ending.values(), default=0)


def _rolls(rng: Random) -> Iterator[str]:
    # Only random(), from a whole-number seed, is promised to be the same on every Python.
    while True:
        dice = sorted(_DICE, key=lambda _: rng.random())
        yield "".join(die[int(rng.random() * 6)] for die in dice)


def _is_good(letters: str) -> bool:
    return 5 <= sum(letter in _VOWELS for letter in letters) <= 7
