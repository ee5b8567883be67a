"""What a sheet says, as HTML in its language."""

import re
from html import escape

from boggle_tui.language import catalogue
from boggle_tui.language.model import Language
from boggle_tui.text.translation import Translator


class Wording:
    """A `Translator` that gives HTML. Only `<b>` and `<strong>` in a phrase are markup."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._translator = Translator(language.code)

    def gettext(self, phrase: str, /, **blanks: object) -> str:
        return _as_html(self._translator.gettext(phrase, **blanks))

    def ngettext(self, singular: str, plural: str, count: int, /, **blanks: object) -> str:
        return _as_html(self._translator.ngettext(singular, plural, count, **blanks))

    def pgettext(self, context: str, phrase: str, /, **blanks: object) -> str:
        return _as_html(self._translator.pgettext(context, phrase, **blanks))

    def words(self, count: int) -> str:
        return self.ngettext("{count} word", "{count} words", count)

    def letters(self, count: int) -> str:
        return self.ngettext("{count} letter", "{count} letters", count)

    def points(self, count: int) -> str:
        return self.ngettext("{count} point", "{count} points", count)

    def board(self, number: int) -> str:
        return self.pgettext("sheet", "Board {number}", number=number)

    @property
    def alphabet_rule(self) -> str:
        """The rule on how the language's accents and letters are played, or "" if it needs none."""
        language = self._language
        # Dice that bring letters of their own, such as Ä, would make the rule untrue.
        if language.is_english or language.alphabet != catalogue.language(language.code).alphabet:
            return ""
        # Translators: Don't translate this. Tell a child, in 120 characters at most, how YOUR
        # language's letters work on the dice: which marks don't count, and which letters differ.
        return self.pgettext(
            "sheet: the rule about this language's letters", "Accents don't count."
        )


def _as_html(phrase: str) -> str:
    return re.sub(r"&lt;(/?(?:b|strong))&gt;", r"<\1>", escape(phrase, quote=False))
