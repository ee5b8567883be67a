"""The advice beside the tray during a turn."""

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import label
from boggle_tui.language.model import Language
from boggle_tui.play.hints import Hint
from boggle_tui.session.turn import TurnView
from boggle_tui.text.hints import clue
from boggle_tui.text.hunts import ALL_FOUND
from boggle_tui.text.rounds import no_words_note, planted_left
from boggle_tui.text.translation import _
from boggle_tui.ui.widgets.note import Parts

_MOST_LETTERS_NAMED = 3


def tip(view: TurnView, hint: Hint | None, alphabet: Alphabet, *, compact: bool) -> Parts:
    """What to say under the list of words: that none is left, a hint, or the drill's count.

    In a hunt it may explain the numbers on the dice. It is empty if there is nothing to say.
    """
    if not view.common_words:
        note = no_words_note(has_rare_words=view.has_rare_words)
        return [(note, "bold $accent"), " ", _("ZZ or ^D finishes.")]
    if not view.words_left:
        return [(_(ALL_FOUND), "bold $success"), " ", _("ZZ or ^D finishes.")]
    hint_text: Parts = [(_("Hint:"), "bold $secondary"), " ", clue(hint, alphabet)] if hint else []
    if view.hunt and view.hunt.starts and not (hint or compact):
        return [(_("Number: words it could start"), "$quiet")]
    left = view.planted_left
    if left is None or (hint and compact):
        return hint_text
    count = planted_left(left) if left else _("All planted words caught!")
    offer = " " + _("^T gives a clue.") if left else ""
    return [(count, "bold $secondary"), "\n" if hint else offer, *hint_text]


def first_advice(language: Language) -> str:
    """What the list of words says while it is empty: how to enter words in this language."""
    alphabet, own = language.alphabet, language.alphabet.own_letters
    if not language.has_accents or len(own) > _MOST_LETTERS_NAMED:
        # Translators: this and the next two stand in the empty list. 27 characters at most.
        return _("Type, or drag over dice.")
    if own:
        return _("No accents, except {letters}.", letters=alphabet.upper(own))
    pairs = (f"{label(it, alphabet)}={alphabet.upper(dice)}" for it, dice in alphabet.stand_ins)
    return " ".join(pairs) or _("Skip the accents.")
