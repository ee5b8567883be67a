"""Help: the keys of the screen that asked for it, then the rules and the credits."""

import textwrap

from textual.content import Content

from boggle_tui.engine.shipped import data_file
from boggle_tui.engine.tray import label
from boggle_tui.language.model import Language
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.page import PageScreen

_RULES = (
    "Spell words along dice that touch by a side or a corner, using no die twice. Qu is one die"
    " and two letters. Three or four letters score 1, five 2, six 3, seven 5, and eight or more"
    " 11. Common words make up a board's total, and rare ones are a bonus. Against others, a word"
    " that two players wrote scores for nobody."
)
_CREDITS = (
    "Words from SCOWL, by Kevin Atkinson and others. It includes the UK Advanced Cryptics"
    " Dictionary: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Definitions from"
    " Princeton's WordNet 3.0. The full notices are in LICENSE-wordnet.txt and, beside it,"
)
_TRADEMARK = "Boggle is a trademark of Hasbro, and this game is not theirs."
_KEY_WIDTH = 14


class HelpScreen(PageScreen):
    def __init__(self, asker: GameScreen, keys: dict[str, str]) -> None:
        super().__init__(asker.dealer)
        self._language = asker.language
        self._keys = {name.replace("^", "Ctrl+"): use for name, use in keys.items()}

    def heading(self) -> str:
        return "Help"

    def key_descriptions(self) -> dict[str, str]:
        return {"help": "Close"}

    def text(self) -> Content:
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
        return self.in_sections(sections)

    def action_help(self) -> None:
        self.action_close()


def _letter_rules(language: Language) -> str:
    if language.is_english:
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
