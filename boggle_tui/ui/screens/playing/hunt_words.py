"""The words of a hunt, listed by length with a gap for each one that is left."""

from collections.abc import Mapping

from boggle_tui.play.hunt import HuntView
from boggle_tui.ui.widgets.word_panel import GAP, Chip


def hunt_chips(hunt: HuntView, found: Mapping[str, Chip]) -> list[Chip]:
    """The items of a hunt's word panel: a line for each length, then one for any rare words.

    `found` has the item for each found word. A word that is still to be found is a row of dots.
    """
    lines = {
        str(length): [found[word] if word else Chip("", "·" * length, "$quiet") for word in words]
        for length, words in hunt.by_length.items()
    }
    common = {word for words in hunt.by_length.values() for word in words}
    if rare := [chip for word, chip in found.items() if word not in common]:
        lines["+"] = rare
    width = max(map(len, lines), default=0)
    chips = []
    for heading, line in lines.items():
        chips.append(Chip("", heading.rjust(width), "bold $accent", starts_line=True))
        chips += [chip._replace(indent=width + GAP) for chip in line]
    return chips
