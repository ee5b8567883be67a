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
    others = [other for other in round.players if other is not player]
    longest_of_others = max((len(word) for other in others for word in other.found), default=0)
    most_of_others = max((len(other.found) for other in others), default=0)
    unique = set(Reckoning(round).unique(player))
    # Where nobody is ranked, nobody is compared either.
    compared = bool(others) and round.scoring.ranks
    earned = {
        AwardKind.LONGEST_OF_ALL: compared and len(words[0]) > longest_of_others and words[0],
        AwardKind.MOST_WORDS: compared and len(player.found) > most_of_others and words[0],
        AwardKind.ONLY_FINDER: compared and next((it for it in words if it in unique), ""),
        AwardKind.OWN_BEST: words[0],
    }
    kind, word = next((kind, word) for kind, word in earned.items() if word)
    return Award(kind, round.spelled(word), len(player.found))
