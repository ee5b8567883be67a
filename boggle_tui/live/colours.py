"""The players' colours, which are the same on the big screen and on their phones."""

from collections import Counter
from collections.abc import Iterable

# All are light enough for dark text, and neighbours differ in brightness as well as in hue.
COLOURS = (
    "#5cb8ff",
    "#ff8c42",
    "#8ee59b",
    "#ff7eb6",
    "#ffe066",
    "#b79cff",
    "#3fd0c9",
    "#ff6b6b",
    "#c5d94a",
    "#d9b38c",
    "#a9c7e8",
    "#e59cf0",
)
NO_COLOUR = "#a0a6b0"
"""For somebody whose colour is not known."""


def free_colour(taken: Iterable[str]) -> str:
    """The first of the colours that the fewest players have."""
    players = Counter(taken)
    return min(COLOURS, key=lambda colour: players[colour])


def rival_colour(position: int) -> str:
    """The colour of a room's first, second or third rival, counted from 0."""
    return COLOURS[-1 - position]
