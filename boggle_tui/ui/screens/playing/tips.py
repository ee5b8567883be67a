"""The advice beside the tray during a turn."""

from boggle_tui.language.model import Language
from boggle_tui.play.hints import Hint
from boggle_tui.session.turn import TurnView
from boggle_tui.text.formatting import counted
from boggle_tui.text.hints import clue
from boggle_tui.text.hunts import ALL_FOUND
from boggle_tui.text.rounds import no_words_note
from boggle_tui.ui.widgets.note import Parts


def tip(view: TurnView, hint: Hint | None, *, compact: bool) -> Parts:
    """What to say under the list of words: that none is left, a hint, or the drill's count.

    In a hunt it may explain the numbers on the dice. It is empty if there is nothing to say.
    """
    if not view.common_words:
        note = no_words_note(has_rare_words=view.has_rare_words)
        return [(note, "bold $accent"), " ZZ or ^D finishes."]
    if not view.words_left:
        return [(ALL_FOUND, "bold $success"), " ZZ or ^D finishes."]
    hint_text: Parts = [("Hint: ", "bold $secondary"), clue(hint)] if hint else []
    if view.hunt and view.hunt.starts and not (hint or compact):
        return [("Number: words it could start", "$quiet")]
    left = view.planted_left
    if left is None or (hint and compact):
        return hint_text
    count = f"{counted(left, 'planted word')} left." if left else "All planted words caught!"
    offer = " ^T gives a clue." if left else ""
    return [(count, "bold $secondary"), "\n" if hint else offer, *hint_text]


def first_advice(language: Language) -> str:
    """What the list of words says while it is empty: how to enter words in this language."""
    if not language.has_accents:
        return "Type, or drag over dice."
    alphabet = language.alphabet
    if alphabet.stand_ins:
        return " ".join([*(f"{it}={dice}".upper() for it, dice in alphabet.stand_ins), "ß=SS"])
    own = alphabet.own_letters.upper()
    return f"No accents, except {own}." if own else "Skip the accents."
