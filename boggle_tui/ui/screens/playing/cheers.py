"""The pictures that the tray shows for a moment when a word has scored."""

from collections.abc import Iterator

from boggle_tui.engine import Tray
from boggle_tui.engine.tray import Path
from boggle_tui.ui.tray.painter import Picture

_SECONDS = 0.6
_RIPPLE_SECONDS = 0.16


def cheer(tray: Tray, path: Path, points: int, *, ripple: bool) -> Iterator[tuple[Picture, float]]:
    """The pictures that celebrate a word found on `path`, each with the seconds to show it.

    With `ripple`, a glow first spreads from the word across the tray.
    """
    picture = Picture(tray, found=path, mark=f"+{points}")
    reached, ring = set(path), set(path)
    while ripple and ring:
        yield picture._replace(glowing=tuple(ring)), _RIPPLE_SECONDS
        ring = {near for cell in ring for near in tray.neighbours[cell]} - reached
        reached |= ring
    yield picture, _SECONDS
