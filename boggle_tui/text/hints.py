"""A hint in words."""

from boggle_tui.engine.tray import label
from boggle_tui.play.hints import Hint


def clue(hint: Hint) -> str:
    """The hint as text: the letter that a word starts at, or later its blanks and definition.

    The first form speaks of a marked die, so the caller must mark the hint's cells on the tray.
    """
    if hint.length is None:
        return f"A word starts at the marked {label(hint.letters)}."
    blanks = hint.letters.upper().ljust(hint.length, "_")
    return f"{blanks} ({hint.length} letters)\n{_riddle(hint)}".strip()


def _riddle(hint: Hint) -> str:
    """The hint's part of speech and definition, or "" if it has no definition."""
    meaning = f"{hint.part_of_speech} {hint.gloss}".strip() if hint.gloss else ""
    return f"Its base word: {meaning}" if meaning and hint.defines_base_form else meaning
