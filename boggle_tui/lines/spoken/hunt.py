"""What the tray of a hunt gives away, worded to be heard."""

from collections.abc import Iterator

from boggle_tui.engine import Tray
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.lines.spoken import phrases
from boggle_tui.play.hunt import HuntView
from boggle_tui.text.formatting import words_text
from boggle_tui.text.translation import _


def dice_report(tray: Tray, alphabet: Alphabet, hunt: HuntView) -> Iterator[str]:
    """Lines that name the spent dice and, past halfway, the dice on which words can start."""
    for cell, count in enumerate(hunt.starts):
        if count:
            yield f"{phrases.start(tray, alphabet, cell)} {words_text(count)}."
    if hunt.spent:
        dice = "; ".join(phrases.die(tray, alphabet, cell) for cell in hunt.spent)
        yield _("Used up: {dice}.", dice=dice)


def dice_news(tray: Tray, alphabet: Alphabet, before: HuntView, after: HuntView) -> Iterator[str]:
    """Lines that tell what has changed on the tray between the two views."""
    for cell in after.spent:
        if cell not in before.spent:
            yield _("No word is left through {die}.", die=phrases.die(tray, alphabet, cell))
    if after.starts and not before.starts:
        yield _("You are past halfway. ?left now tells where the other words start.")
