"""The board of the day, and streaks of days played.

Every release must give the same board for a date, so `daily_tray` and all that it uses are
frozen. That is why it has dice of its own, and calls neither the shaker nor a word list.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from itertools import product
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

# A board on which many of these made-up syllables can be traced holds many real words too.
_ONSETS = "b c d f g h l m p r s t w sh sl sp st tr"
_NUCLEI = "a e i o u ea oa"
_CODAS = "d g m n p t w ds ns ps ts de le ne re te ve ld nd nt st ll"
_FEWEST_SYLLABLES = 72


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
    return (
        5 <= sum(letter in "aeiou" for letter in letters) <= 7
        and max(map(letters.count, letters)) <= 3
        and len(set(letters)) >= 11
        and len(_syllables().intersection(_traceable(letters))) >= _FEWEST_SYLLABLES
    )


def _traceable(letters: str, path: tuple[int, ...] = (), text: str = "") -> Iterator[str]:
    """The beginnings of syllables that carry on from a path."""
    for cell in _TOUCHING[path[-1]] if path else range(16):
        if cell not in path and (longer := text + letters[cell]) in _beginnings():
            yield longer
            yield from _traceable(letters, (*path, cell), longer)


@cache
def _syllables() -> frozenset[str]:
    return frozenset(map("".join, product(_ONSETS.split(), _NUCLEI.split(), _CODAS.split())))


@cache
def _beginnings() -> frozenset[str]:
    return frozenset(text[:end] for text in _syllables() for end in range(1, len(text) + 1))
