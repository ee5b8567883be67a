"""One true, kind fact about each player's round."""

from enum import Enum
from typing import NamedTuple

from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review, by_points
from boggle_tui.play.round import Round


class AwardKind(Enum):
    """What a player can be praised for, the rarest first."""

    LONGEST_OF_ALL = "longest_of_all"
    MOST_WORDS = "most_words"
    ONLY_FINDER = "only_finder"
    OWN_BEST = "own_best"
    TOOK_PART = "took_part"


class Award(NamedTuple):
    """The best thing that can truly be said of one player's round."""

    kind: AwardKind
    word: str = ""
    """The word that it is about, properly spelled, if it is about one."""
    found: int = 0
    """How many words the player found."""


def award(round: Round, player: Player) -> Award:
    """The rarest award that the player has earned. It never names an offensive word."""
    words = sorted(Review(round, player).showable, key=by_points)
    if not words:
        return Award(AwardKind.TOOK_PART, found=len(player.found))
    kind, word = _kind_and_word(round, player, words)
    return Award(kind, round.spelled(word), len(player.found))


def _kind_and_word(round: Round, player: Player, words: list[str]) -> tuple[AwardKind, str]:
    """The award of a player who found these words, the best first, and the word that it names."""
    best = words[0]
    others = [other.found for other in round.players if other is not player]
    # Where nobody is ranked, nobody is compared either.
    if not others or not round.scoring.ranks:
        return AwardKind.OWN_BEST, best
    if all(len(best) > len(word) for found in others for word in found):
        return AwardKind.LONGEST_OF_ALL, best
    if all(len(player.found) > len(found) for found in others):
        return AwardKind.MOST_WORDS, best
    unique = set(Reckoning(round).unique(player))
    if unshared := [word for word in words if word in unique]:
        return AwardKind.ONLY_FINDER, unshared[0]
    return AwardKind.OWN_BEST, best
