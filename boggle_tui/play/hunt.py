"""What the tray of a hunt gives away about the words that are left."""

from collections import Counter
from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from boggle_tui.engine.tracing.paths import every_path
from boggle_tui.engine.tray import BLANK, Path, Tray
from boggle_tui.play.round import Round

# Far beyond any board of real dice. It keeps a huge typed board from stalling.
_LARGEST_TRAY = 100


class HuntView(NamedTuple):
    """How a hunt stands. It holds no word that the player has yet to find."""

    by_length: dict[int, list[str]]
    """The common words of each length, in alphabetical order, with "" for each unfound one."""
    spent: Path
    """The dice that no remaining word can use."""
    starts: tuple[int, ...]
    """For each die, how many of the remaining words can start there.

    It is empty until more than half of the words are found.
    """


def hunt_view(round: Round) -> HuntView:
    """What the person whose turn it is may see of a hunt: their words, and clues to the rest.

    A tray of over 100 dice gets no clues on its dice.
    """
    tray, left, common = round.tray, round.unfound, round.answers.common
    in_order = sorted(common, key=lambda word: (len(word), word))
    by_length = {
        length: ["" if word in left else word for word in words]
        for length, words in groupby(in_order, len)
    }
    if len(tray.faces) > _LARGEST_TRAY:
        return HuntView(by_length, (), ())
    first_dice = ({path[0] for path in every_path(tray, word)} for word in left)
    starts = Counter(cell for cells in first_dice for cell in cells)
    counted = range(len(tray.faces)) if 2 * len(left) < len(common) else ()
    return HuntView(by_length, unused_dice(tray, left), tuple(starts[cell] for cell in counted))


def unused_dice(tray: Tray, words: Collection[str]) -> Path:
    """The dice, other than blanks, that lie on no path of any of the words."""
    used = {cell for word in words for path in every_path(tray, word) for cell in path}
    return tuple(cell for cell, face in enumerate(tray.faces) if cell not in used and face != BLANK)
