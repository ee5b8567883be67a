"""What can be special about a word in a round."""

from enum import Enum, auto


class Mark(Enum):
    """A fact about a word that front ends point out."""

    RARE = auto()
    ACCEPTED = auto()
    """It is in no list, and counts because the player or a referee allowed it."""
    HINTED = auto()
    PLANTED = auto()
    AFTER_TIME = auto()
    NEAR_MISS = auto()
    """It was missed, and is a found word with an ending or one letter more."""
    SHARED = auto()
    """It was struck out, as several players found it."""
    UNIQUE = auto()
    """Only one player in a large room found it."""
    REFUSED = auto()
