"""The words of a hunt, listed by length with a gap for each one that is left."""

from collections.abc import Mapping

from boggle_tui.play.hunt import HuntView
from boggle_tui.ui.widgets.word_panel import Chip


def hunt_chips(hunt: HuntView, found: Mapping[str, Chip]) -> list[Chip]:
    """The items of a hunt's word panel: a line for each length, then one for any rare words.

    `found` has the item for each found word. A word that is still to be found is a row of dots.
    """
    chips, common = [], set()
    for length, words in hunt.by_length.items():
        chips.append(Chip("", str(length), "bold $accent", starts_line=True))
        chips += [found[word] if word else Chip("", "·" * length, "$quiet") for word in words]
        common.update(words)
    rare = [chip for word, chip in found.items() if word not in common]
    return [*chips, Chip("", "+", "bold $accent", starts_line=True), *rare] if rare else chips
