"""Help: the keys of the screen that asked for it, then the rules and the credits."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace

from textual import events
from textual.content import Content

from boggle_tui.engine.shipped import data_file
from boggle_tui.engine.tray import label
from boggle_tui.language.model import Language
from boggle_tui.text.formatting import listed
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import CLOSE, HELP, QUIT, is_bound_by
from boggle_tui.ui.screens.page import PageScreen
from boggle_tui.ui.widgets.page import in_sections

_RULES = N_(
    "Spell words along dice that touch by a side or a corner, using no die twice."
    " Three or four letters score 1, five 2, six 3, seven 5, and eight or more"
    " 11. Common words make up a board's total, and rare ones are a bonus. In classic scoring,"
    " a word that two players wrote scores for nobody."
)
_CREDITS = N_(
    "Words from SCOWL, by Kevin Atkinson and others. It includes the UK Advanced Cryptics"
    " Dictionary: {copyright} Definitions from Princeton's WordNet 3.0. The full notices are in"
    " LICENSE-wordnet.txt and, beside it, {file}"
)
_COPYRIGHT = "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
_TRADEMARK = N_("Boggle is a trademark of Hasbro, and this game is not theirs.")


class HelpScreen(PageScreen, inherit_bindings=False):
    """Shows the keys, the rules and the credits. `keys` maps each key to what it does."""

    BINDINGS = [CLOSE, replace(HELP, description=N_("Close")), QUIT]

    def __init__(self, keys: dict[str, str], language: Language) -> None:
        super().__init__()
        self.title = _("Help")
        self._language = language
        self._keys = {name.replace("^", _("Ctrl+")): use for name, use in keys.items()}

    def page_text(self) -> Content:
        key_width = max(map(len, self._keys), default=0) + 2
        room = max(self.app.size.width - key_width - 4, 10)
        indent = "\n" + " " * key_width
        keys = (
            Content.assemble((name.ljust(key_width), "bold"), indent.join(textwrap.wrap(use, room)))
            for name, use in self._keys.items()
        )
        sections = {
            _("Keys"): Content("\n").join(keys),
            _("Rules"): Content(" ".join([_(_RULES), *_letter_rules(self._language)])),
            _("Credits"): Content(f"{_credits(self._language)}\n{_(_TRADEMARK)}"),
        }
        return in_sections(sections)

    def on_key(self, event: events.Key) -> None:
        if is_bound_by(HELP, event.key):
            event.stop()
            self.dismiss()


def _letter_rules(language: Language) -> Iterator[str]:
    """The sentences that say how this language's letters lie on the dice."""
    alphabet = language.alphabet
    if any("qu" in die for die in language.dice("4x4")):
        yield _("Qu is one die and two letters.")
    own = [label(letter, alphabet) for letter in alphabet.own_letters] if alphabet.is_latin else []
    if len(own) == 1:
        yield _("{letter} is a letter of its own.", letter=own[0])
    elif own:
        yield _("{letters} are letters of their own.", letters=listed(own))
    for letter, dice in alphabet.stand_ins:
        yield _("{letter} is {dice}.", letter=label(letter, alphabet), dice=alphabet.upper(dice))
    if language.has_accents and alphabet.is_latin:
        is_special = own or alphabet.stand_ins
        yield _("Other accents don't count.") if is_special else _("Accents don't count.")


def _credits(language: Language) -> str:
    if language.is_english:
        return _(_CREDITS, copyright=_COPYRIGHT, file=data_file("en/LICENSE-scowl.txt"))
    folder = data_file(language.base_code)
    return _("The makers of the words and definitions are named in {folder}", folder=folder)
