"""What the tray of a hunt gives away, worded to be heard."""

from collections.abc import Iterator

from boggle_tui.engine import Tray
from boggle_tui.lines.spoken import phrases
from boggle_tui.play.hunt import HuntView
from boggle_tui.text.formatting import counted


def dice_report(tray: Tray, hunt: HuntView) -> Iterator[str]:
    """Past halfway, where the words can start; and the dice that no word is left through."""
    for cell, count in enumerate(hunt.starts):
        if count:
            yield f"From {phrases.die(tray, cell)}: {counted(count, 'word')}."
    if hunt.spent:
        yield f"Used up: {'; '.join(phrases.die(tray, cell) for cell in hunt.spent)}."


def dice_news(tray: Tray, before: HuntView, after: HuntView) -> Iterator[str]:
    """What has changed on the tray between the two views."""
    yield from (_spent(tray, cell) for cell in after.spent if cell not in before.spent)
    if after.starts and not before.starts:
        yield "You are past halfway. ?left now tells where the other words start."


def _spent(tray: Tray, cell: int) -> str:
    return f"No word is left through {phrases.die(tray, cell)}."
