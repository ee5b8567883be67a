"""All that decides how a sheet's boards are shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from html import escape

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
    easy: bool = False

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.language)

    def word_html(self, word: str) -> str:
        """The word as HTML, in the teacher's spelling or else in the language's."""
        return escape(self.written.get(word) or self.language.spelled(word))

    @property
    def title_html(self) -> str:
        kind = "title long" if len(self.title) > _TITLE_ON_ONE_LINE else "title"
        return f'<p class="{kind}" dir="auto">{escape(self.title)}</p>' if self.title else ""
