"""All that decides how a sheet's boards are shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from html import escape

from boggle_tui.engine.tray import label
from boggle_tui.language.model import Language
from boggle_tui.sheet.wording import Wording

LONGEST_TITLE = 120
_TITLE_ON_ONE_LINE = 45


@dataclass(frozen=True)
class Design:
    """The language, title and options with which a sheet's boards are printed."""

    language: Language
    min_length: int
    written: Mapping[str, str]
    """For each word of the teacher's files, the spelling that it has there."""
    title: str = ""
    bank: bool = False
    """Whether a pupil's page lists its spelling words."""
    easy: bool = False
    lower_case: bool = False
    clues: Mapping[str, str] | None = None
    """The clue of each spelling word that has one, or None if the pages show no clues."""

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.language)

    def spelled(self, word: str) -> str:
        """The word in the teacher's spelling, or else in the language's."""
        return self.written.get(word) or self.language.spelled(word)

    def word_html(self, word: str) -> str:
        return escape(self.spelled(word))

    def face(self, face: str) -> str:
        """The face as it is printed on its die."""
        return face if self.lower_case else label(face, self.language.alphabet)

    def alphabetical(self, word: str) -> list[int]:
        """A key that sorts words by the language's alphabet, with foreign letters last."""
        order = self.language.letter_order
        return [order.index(it) if it in order else len(order) + ord(it) for it in word]

    @property
    def title_html(self) -> str:
        kind = "title long" if len(self.title) > _TITLE_ON_ONE_LINE else "title"
        return f'<p class="{kind}" dir="auto">{escape(self.title)}</p>' if self.title else ""
