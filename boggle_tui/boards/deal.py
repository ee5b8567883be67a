"""Shake until the tray is worth playing."""

from random import Random

from boggle_tui.engine import Lexicon, Step, Tray, shake, solve
from boggle_tui.engine.dice import Dice, at_rest

FEWEST_WORDS = 20
DENSITIES = ("any", "sparse", "rich")

# By the tray's side: the most common words on a sparse board, and the fewest on a rich one.
# About a fifth of shaken trays lie beyond each.
_THRESHOLDS = {4: (35, 80), 5: (60, 130), 6: (95, 190)}


def deal(dice: Dice, common: Lexicon, min_length: int, density: str, rng: Random) -> list[Step]:
    """Every step of a shake that goes on until the tray's count of common words suits `density`.

    The last step's tray is the board to play. If no tray suits within the shake's limit, the steps
    end at the one that came nearest.
    """
    distances: list[int] = []

    def suits(tray: Tray) -> bool:
        count = len(solve(tray, common, min_length))
        distances.append(words_off(count, density, tray.columns))
        return distances[-1] == 0

    steps = list(shake(dice, rng, until=suits))
    # Where the list can't give what was asked, stop at the tray that came nearest.
    unjudged = len(steps) - len(distances)
    return steps[: unjudged + distances.index(min(distances)) + 1]


def words_off(count: int, density: str, side: int) -> int:
    """By how many words a board of `count` common words misses its density. It is 0 if it fits.

    Every density asks for at least 20 words. `rich` asks for more, and `sparse` sets a most too.
    Those two limits depend on `side`, the tray's width in dice.
    """
    sparse, rich = _THRESHOLDS[min(max(side, 4), 6)]
    fewest = rich if density == "rich" else FEWEST_WORDS
    most = sparse if density == "sparse" else count
    return max(fewest - count, count - most, 0)


def before_any_shake(dice: Dice) -> Tray:
    """A tray of these dice with varied faces, to show before the first shake."""
    # The dice files are in order, so first faces would be a row of As.
    return at_rest([die[number % len(die) :] for number, die in enumerate(dice)])
