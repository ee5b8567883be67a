"""The board of the day, and streaks of days played.

Every release must give the same board for a date, so `daily_tray` and all that it uses are
frozen, each language's daily.tsv included. That is why it has dice of its own, and calls neither
the shaker nor a word list.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache
from itertools import product
from random import Random

from boggle_tui.engine.tray import Tray
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.files import is_shipped, settings
from boggle_tui.language.model import Language

# A board on which many of these made-up syllables can be traced holds many real words too.
_ENGLISH_RECIPE = {
    "dice": "lrytte vthrwe eghwne seotis anaeeg idsytt oattow mtoicu "
    "afpkfs xlderi hcpoas ensieu yldevr znrnhl obbaoj nmiqhu",
    "vowels": "aeiou",
    "onsets": "b c d f g h l m p r s t w sh sl sp st tr",
    "nuclei": "a e i o u ea oa",
    "codas": "d g m n p t w ds ns ps ts de le ne re te ve ld nd nt st ll",
    "fewest syllables": "72",
}

_TOUCHING = [
    [near for near in range(16) if max(abs(near // 4 - cell // 4), abs(near % 4 - cell % 4)) == 1]
    for cell in range(16)
]


def daily_tray(day: date, language: Language = ENGLISH) -> Tray:
    recipe = _recipe(language.code)
    letters = next(filter(recipe.is_good, _rolls(recipe.dice, Random(day.toordinal()))))
    return Tray(tuple("qu" if letter == "q" else letter for letter in letters), 4)


def series_of(language: Language) -> str:
    """Which daily boards it has. Both spellings of English share theirs."""
    return language.code.partition("-")[0]


def daily_name(day: date, language: Language) -> str:
    """How a try is filed."""
    series = series_of(language)
    return str(day) if series == ENGLISH.code else f"{day} {series}"


def streaks(days: Iterable[date], today: date) -> tuple[int, int]:
    """The current run of days and the longest. A run that reached yesterday is still alive."""
    run_ending: dict[int, int] = {}
    for day in sorted({day.toordinal() for day in days}):
        run_ending[day] = run_ending.get(day - 1, 0) + 1
    current = run_ending.get(today.toordinal()) or run_ending.get(today.toordinal() - 1, 0)
    return current, max(run_ending.values(), default=0)


class _Recipe:
    def __init__(self, recipe: dict[str, str]) -> None:
        self.dice = recipe["dice"].split()
        self._vowels = recipe["vowels"]
        self._fewest_syllables = int(recipe["fewest syllables"])
        parts = (recipe[part].split() for part in ("onsets", "nuclei", "codas"))
        self._syllables = set(map("".join, product(*parts)))
        self._beginnings = {it[:end] for it in self._syllables for end in range(1, len(it) + 1)}

    def is_good(self, letters: str) -> bool:
        return (
            5 <= sum(letter in self._vowels for letter in letters) <= 7
            and max(map(letters.count, letters)) <= 3
            and len(set(letters)) >= 11
            and len(self._syllables & set(self._traceable(letters))) >= self._fewest_syllables
        )

    def _traceable(self, letters: str, path: tuple[int, ...] = (), text: str = "") -> Iterator[str]:
        """The beginnings of syllables that carry on from a path."""
        for cell in _TOUCHING[path[-1]] if path else range(16):
            if cell not in path and (longer := text + letters[cell]) in self._beginnings:
                yield longer
                yield from self._traceable(letters, (*path, cell), longer)


@cache
def _recipe(code: str) -> _Recipe:
    """British English has none of its own, and shares the English board."""
    name = f"{code}/daily.tsv"
    return _Recipe(settings(name) if is_shipped(name) else _ENGLISH_RECIPE)


def _rolls(dice: Sequence[str], rng: Random) -> Iterator[str]:
    # Only random(), from a whole-number seed, is promised to be the same on every Python.
    while True:
        shuffled = sorted(dice, key=lambda _: rng.random())
        yield "".join(die[int(rng.random() * 6)] for die in shuffled)
