"""Boards for the hunt, on which a player can hope to find every common word."""

from random import Random

from boggle_tui.engine import Lexicon, Tray, solve
from boggle_tui.engine.dice import Dice, at_rest
from boggle_tui.play.hunt import unused_dice

_LONG_WORD = 7

# About one roll in 25 qualifies, so only a player's own dice or words use all these.
_MOST_ROLLS = 500


def hunt_tray(dice: Dice, common: Lexicon, min_length: int, counts: range, rng: Random) -> Tray:
    """A roll of the dice that makes a good board for a hunt, or else the nearest of 500 rolls.

    On a good board the number of common words is in `counts`, one of them has 7 letters or more,
    and every die is used by some word.
    """
    tried: list[tuple[int, Tray]] = []
    for _ in range(_MOST_ROLLS):
        tray = at_rest([[rng.choice(die)] for die in rng.sample(dice, len(dice))])
        distance = faults(tray, list(solve(tray, common, min_length)), counts)
        if distance == 0:
            return tray
        tried.append((distance, tray))
    _, nearest = min(tried)
    return nearest


def faults(tray: Tray, words: list[str], counts: range) -> int:
    """A penalty for how far the board, whose common words are `words`, is from suiting a hunt.

    It is 0 if the number of words is in `counts`, one has 7 letters or more, and every die is used
    by some word. Unused dice alone always cost less than either other fault.
    """
    words_off = max(counts[0] - len(words), len(words) - counts[-1], 0)
    letters_off = max(_LONG_WORD - max(map(len, words), default=0), 0)
    # Tracing every word is the slow part, so a board that has already failed is spared it.
    if words_off or letters_off:
        return words_off + letters_off + len(tray.faces)
    return len(unused_dice(tray, words))
