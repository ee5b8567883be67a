"""Help: the keys of the screen that asked for it, then the rules and the credits."""

import textwrap

from textual.content import Content

from boggle_tui.engine.shipped import data_file
from boggle_tui.game import Game
from boggle_tui.ui.screens.page import PageScreen

_EVERYWHERE = {"? or F1": "Open or close this help", "Ctrl+C": "Quit; an unfinished round is kept"}

_KEYS = {
    "opening": {
        "Enter": "Shake the tray, or resume the unfinished round",
        "Space": "Shake; an unfinished round's words go into the history",
        "↑ ↓ ← →": "Pick a choice and change it; choices are remembered",
        "L": "The letter check",
        "D": "The daily board, the same for everybody",
        "R": "Drill the words that you miss most",
        "H": "History and records",
        "Esc": "From the daily or the drill, back to an ordinary round",
    },
    "play": {
        "Enter, Space": "Submit the word; a paste submits all of its words",
        "ZZ, Ctrl+D": "Finish the round",
        "Ctrl+T": "A hint, in steps: the first die, a definition, more letters",
        "Tab": "Turn the tray a quarter",
        "↑": "Bring back the last word, to add an S",
        "Ctrl+U": "Clear the word",
        "Esc": "Pause, hiding the tray",
        "PgUp, PgDn": "Scroll your words",
    },
    "results": {
        "Y, N": "Play again, or quit",
        "← ↑ ↓ →": "Move over the words, to see each one's path and meaning",
        "Tab": "The next panel; Home, End, PgUp and PgDn move inside it",
        "R": "The rare words that you missed",
        "S": "Sort by points or by alphabet",
        "F": "Only the words through one die; a click on a die does it too",
        "V": "Against others: switch between the reckoning and your words",
        "P": "With friends at the keyboard: the next one's words",
        "B": "Replay this board",
        "C": "Share: codes for a friend, and the daily summary",
        "Esc": "Back to the opening screen",
        "Marks": "~ near miss, * rare, ? hinted, + planted, × shared",
    },
    "ready": {
        "Enter": "Show the tray and start the clock",
        "↓": "After time ran out: go on, without waiting for the typing to stop",
    },
    "share": {
        "B": "Copy the board code",
        "C": "Copy the challenge code",
        "S": "Copy the summary of a daily board",
        "Esc": "Back to the results",
    },
    "letters": {
        "Enter, Space": "Check the letters: each die serves once, and needn't touch the last",
        "Q or QU": "Both take the Qu die, whose u is never a U on its own",
        "ZZ, Ctrl+D": "Back to the shake",
        "Esc": "To the word game",
    },
    "history": {
        "↑ ↓": "Pick a round; Home, End, PgUp and PgDn go further",
        "Enter": "Open its review",
        "Tab": "In a small terminal: the charts and the records",
        "Esc": "Back",
        "Records": "Set on unseen boards, with no hints and the standard rules",
    },
}

_RULES = (
    "Spell words along dice that touch by a side or a corner, using no die twice. Qu is one die"
    " and two letters. Three or four letters score 1, five 2, six 3, seven 5, and eight or more"
    " 11. Common words make up a board's total, and rare ones are a bonus. Against others, a word"
    " that two players wrote scores for nobody."
)
_CREDITS = (
    "Words from SCOWL, by Kevin Atkinson and others. It includes the UK Advanced Cryptics"
    " Dictionary: Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. Definitions from"
    " Princeton's WordNet 3.0. Boggle is a trademark of Hasbro, and this game is not theirs."
    " The full notices are in LICENSE-wordnet.txt and, beside it,"
)
_KEY_WIDTH = 14


class HelpScreen(PageScreen):
    def __init__(self, game: Game, topic: str) -> None:
        super().__init__(game)
        self._keys = {**_KEYS[topic], **_EVERYWHERE}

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
            "Rules": Content(_RULES),
            "Credits": Content(f"{_CREDITS} {data_file('LICENSE-scowl.txt')}"),
        }
        return Content("\n\n").join(
            Content.assemble((f"{title}\n", "bold $accent"), body)
            for title, body in sections.items()
        )

    async def action_help(self) -> None:
        await self.action_close()
