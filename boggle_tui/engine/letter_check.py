"""The letter check: are a string's letters on the tray, wherever they lie?"""

from collections import Counter
from typing import NamedTuple

from boggle_tui.engine.tray import BLANK, Tray

# Only a made-up tray, with a dozen kinds of two-letter face, has this many. The best half go on.
_MOST_CHOICES = 500
_CHOICES_KEPT = _MOST_CHOICES // 2

_Choices = dict[tuple[str, ...], tuple[int, ...]]
"""Ways to use the two-letter dice: the faces taken, sorted, and their places in the text."""


class LetterMatch(NamedTuple):
    """The cells whose dice supply a text's letters, in order, and the letters left over."""

    used: tuple[int, ...]
    lacking: str


def check_letters(tray: Tray, text: str) -> LetterMatch:
    """The dice, anywhere on the tray, that supply the text's letters, and the letters lacking.

    Each die is used once, and the dice need not touch. The Qu die supplies `qu` or `q`. Any other
    two-letter die supplies only both its letters.
    """
    unused: dict[str, list[int]] = {}
    for cell, face in reversed(list(enumerate(tray.faces))):
        if face != BLANK:
            unused.setdefault(face, []).append(cell)
    pairs = _best_pairs(Counter({face: len(cells) for face, cells in unused.items()}), text)
    # The pairs take their dice first, or a lone q might take the Qu die that one counts on.
    cells = {at: unused[text[at : at + 2]].pop() for at in pairs}
    lacking = ""
    for at, letter in enumerate(text):
        if at not in pairs and at - 1 not in pairs:
            if dice := unused.get(letter) or (letter == "q" and unused.get("qu")):
                cells[at] = dice.pop()
            else:
                lacking += letter
    return LetterMatch(tuple(cells[at] for at in sorted(cells)), lacking)


def _best_pairs(dice: Counter[str], text: str) -> tuple[int, ...]:
    """The places in the text at which to use two-letter dice, so that the fewest letters lack.

    Of equal choices it takes the one that uses the fewest dice. Choices that take the same dice are
    equally good, so only the earliest of them is followed.
    """
    wanted = Counter(text)

    def cost(taken: tuple[str, ...]) -> tuple[int, int]:
        """A sort key for a choice of two-letter dice: letters lacking, then minus dice taken."""
        letters = wanted - Counter("".join(taken))
        spare = dice - Counter(taken)
        spare["q"] += spare["qu"]
        return (letters - spare).total(), -len(taken)

    choices: _Choices = {(): ()}
    for at in range(len(text) - 1):
        if dice[pair := text[at : at + 2]]:
            choices = _with_pair(choices, pair, at, dice[pair]) | choices
        if len(choices) > _MOST_CHOICES:
            choices = {taken: choices[taken] for taken in sorted(choices, key=cost)[:_CHOICES_KEPT]}
    return choices[min(choices, key=cost)]


def _with_pair(choices: _Choices, pair: str, at: int, supply: int) -> _Choices:
    """The choices that have room for `pair` at place `at`, each with it added.

    A choice has room if it has taken fewer than `supply` of this pair, and none of its pairs
    overlaps `at`.
    """
    return {
        tuple(sorted((*taken, pair))): (*places, at)
        for taken, places in choices.items()
        if taken.count(pair) < supply and at - 1 not in places
    }
