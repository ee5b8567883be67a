"""A hint in words."""

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import label
from boggle_tui.play.hints import Hint
from boggle_tui.text.formatting import letters_text
from boggle_tui.text.translation import _


def clue(hint: Hint, alphabet: Alphabet) -> str:
    """The hint as text: the letter that a word starts at, or later its blanks and definition.

    The first form speaks of a marked die, so the caller must mark the hint's cells on the tray.
    """
    if hint.length is None:
        return _("A word starts at the marked {letter}.", letter=label(hint.letters, alphabet))
    blanks = alphabet.upper(hint.letters).ljust(hint.length, "_")
    return f"{blanks} ({letters_text(hint.length)})\n{_riddle(hint)}".strip()


def _riddle(hint: Hint) -> str:
    """The hint's part of speech and definition, or "" if it has no definition."""
    meaning = f"{hint.part_of_speech} {hint.gloss}".strip() if hint.gloss else ""
    is_of_base = meaning and hint.defines_base_form
    return _("Its base word: {meaning}", meaning=meaning) if is_of_base else meaning
