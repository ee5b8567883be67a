"""Help: the keys of the screen that asked for it, then the rules and the credits."""

import textwrap
from dataclasses import replace

from textual import events
from textual.content import Content

from boggle_tui.engine.shipped import data_file
from boggle_tui.engine.tray import label
from boggle_tui.language.model import Language
from boggle_tui.ui.keys import CLOSE, HELP, QUIT, is_bound_by
from boggle_tui.ui.screens.page import PageScreen
from boggle_tui.ui.widgets.page import in_sections

_RULES = (
    "Spell words along dice that touch by a side or a corner, using no die twice. Qu is one die"
    " and two letters. Three or four letters score 1, five 2, six 3, seven 5, and eight or more"
    " 11. Common words make up a board's total, and rare ones are a bonus. In classic scoring,"
    " a word that two players wrote scores for nobody."
)
_CREDITS = (
    "Words from SCOWL, by Kevin Atkinson and others. It includes the UK Advanced Cryptics"
    " Dictionary: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Definitions from"
    " Princeton's WordNet 3.0. The full notices are in LICENSE-wordnet.txt and, beside it,"
)
_TRADEMARK = "Boggle is a trademark of Hasbro, and this game is not theirs."
_KEY_WIDTH = 14


class HelpScreen(PageScreen, inherit_bindings=False):
    """Shows the keys, the rules and the credits. `keys` maps each key to what it does."""

    TITLE = "Help"
    BINDINGS = [CLOSE, replace(HELP, description="Close"), QUIT]

    def __init__(self, keys: dict[str, str], language: Language) -> None:
        super().__init__()
        self._language = language
        self._keys = {name.replace("^", "Ctrl+"): use for name, use in keys.items()}

    def page_text(self) -> Content:
        room = max(self.app.size.width - _KEY_WIDTH - 4, 10)
        indent = "\n" + " " * _KEY_WIDTH
        keys = (
            Content.assemble(
                (name.ljust(_KEY_WIDTH), "bold"), indent.join(textwrap.wrap(use, room))
            )
            for name, use in self._keys.items()
        )
        sections = {
            "Keys": Content("\n").join(keys),
            "Rules": Content(_RULES + _letter_rules(self._language)),
            "Credits": Content(f"{_credits(self._language)}\n{_TRADEMARK}"),
        }
        return in_sections(sections)

    def on_key(self, event: events.Key) -> None:
        if is_bound_by(HELP, event.key):
            event.stop()
            self.dismiss()


def _letter_rules(language: Language) -> str:
    if not language.has_accents:
        return ""
    alphabet = language.alphabet
    own = [f"{label(letter)} is a letter of its own." for letter in alphabet.own_letters]
    written = [f"{label(letter)} is {dice.upper()}." for letter, dice in alphabet.stand_ins]
    others = "Other accents" if own or written else "Accents"
    return " ".join(["", *own, *written, f"{others} don't count. Œ is OE, and ß is SS."])


def _credits(language: Language) -> str:
    if language.is_english:
        return f"{_CREDITS} {data_file('en/LICENSE-scowl.txt')}"
    return f"The makers of the words and definitions are named in {data_file(language.code)}"
