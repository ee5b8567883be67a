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
from boggle_tui.language.files import settings
from boggle_tui.language.model import Language

_RECIPE_FILE = "daily.tsv"
_TOUCHING = [
    [near for near in range(16) if max(abs(near // 4 - cell // 4), abs(near % 4 - cell % 4)) == 1]
    for cell in range(16)
]


def daily_tray(day: date, language: Language = ENGLISH) -> Tray:
    """The 4x4 board of that day in that language."""
    recipe = _recipe(language.find_file(_RECIPE_FILE) or f"{ENGLISH.code}/{_RECIPE_FILE}")
    letters = next(filter(recipe.is_good, _rolls(recipe.dice, Random(day.toordinal()))))
    return Tray(tuple("qu" if letter == "q" else letter for letter in letters), 4)


def series_of(language: Language) -> str:
    """The code of the language whose daily boards this one plays: `en` for `en-GB`."""
    return language.base_code


def daily_name(day: date, language: Language) -> str:
    """The name under which the history stores a day's board: `2027-03-10`, or `2027-03-10 fr`."""
    series = series_of(language)
    return str(day) if series == ENGLISH.code else f"{day} {series}"


def streaks(days: Iterable[date], today: date) -> tuple[int, int]:
    """The lengths of the current and of the longest run of consecutive days among `days`.

    The current run ends today or yesterday. If there is no such run, its length is 0.
    """
    run_ending: dict[int, int] = {}
    for day in sorted({day.toordinal() for day in days}):
        run_ending[day] = run_ending.get(day - 1, 0) + 1
    current = run_ending.get(today.toordinal()) or run_ending.get(today.toordinal() - 1, 0)
    return current, max(run_ending.values(), default=0)


class _Recipe:
    """A language's dice for daily boards, and its test of a good board, from its daily.tsv.

    A board on which many made-up syllables can be traced holds many real words too.
    """

    def __init__(self, recipe: dict[str, str]) -> None:
        self.dice = recipe["dice"].split()
        self._vowels = recipe["vowels"]
        self._fewest_syllables = int(recipe["fewest syllables"])
        parts = (recipe[part].split() for part in ("onsets", "nuclei", "codas"))
        self._syllables = set(map("".join, product(*parts)))
        self._beginnings = {it[:end] for it in self._syllables for end in range(1, len(it) + 1)}

    def is_good(self, letters: str) -> bool:
        """Whether 16 letters make a board with 5 to 7 vowels, variety and enough syllables."""
        return (
            5 <= sum(letter in self._vowels for letter in letters) <= 7
            and max(map(letters.count, letters)) <= 3
            and len(set(letters)) >= 11
            and len(self._syllables & set(self._traceable(letters))) >= self._fewest_syllables
        )

    def _traceable(self, letters: str, path: tuple[int, ...] = (), text: str = "") -> Iterator[str]:
        """Each start of a syllable that can be traced onward from `path`, which spells `text`."""
        for cell in _TOUCHING[path[-1]] if path else range(16):
            if cell not in path and (longer := text + letters[cell]) in self._beginnings:
                yield longer
                yield from self._traceable(letters, (*path, cell), longer)


@cache
def _recipe(path: str) -> _Recipe:
    return _Recipe(settings(path))


def _rolls(dice: Sequence[str], rng: Random) -> Iterator[str]:
    """An endless series of boards rolled from the dice, each as a string of 16 letters."""
    # Only random(), from a whole-number seed, is promised to be the same on every Python.
    while True:
        shuffled = sorted(dice, key=lambda _: rng.random())
        yield "".join(die[int(rng.random() * 6)] for die in shuffled)
