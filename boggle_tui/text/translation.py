"""Phrases in the reader's language, by gettext. Each folder of data/ may have a catalogue.

A terminal has one reader, so the screens call this module's functions, which give English until
`show_in` names a language. Sheets and phones have readers of their own, and are handed a
`Translator`.
"""

from functools import cache
from gettext import GNUTranslations, NullTranslations

from boggle_tui.engine.shipped import data_file
from boggle_tui.language.files import is_shipped

SOURCE_LANGUAGE = "en"
CATALOGUE_FILE = "messages.mo"


class Translator:
    """One language's phrases. Each method fills the phrase's `{blanks}` from its keywords."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._catalogue = _catalogue(code)

    def gettext(self, phrase: str, /, **blanks: object) -> str:
        # The empty phrase would give the catalogue's header.
        return self._catalogue.gettext(phrase).format_map(blanks) if phrase else ""

    def ngettext(self, singular: str, plural: str, count: int, /, **blanks: object) -> str:
        """The phrase in the form that suits the count, which also fills the blank `{count}`."""
        phrase = self._catalogue.ngettext(singular, plural, count)
        return phrase.format(count=self.number(count), **blanks)

    def pgettext(self, context: str, phrase: str, /, **blanks: object) -> str:
        """The phrase in one of its senses, which `context` names."""
        return self._catalogue.pgettext(context, phrase).format_map(blanks)

    def number(self, number: int) -> str:
        """The number with its thousands set apart: `1,200` in English, `1.200` in German."""
        return f"{number:,}".replace(",", self.pgettext("between thousands, as in 1,200", ","))


@cache
def _catalogue(code: str) -> NullTranslations:
    """The language's phrases, or for a language without any a catalogue that changes nothing."""
    name = f"{code}/{CATALOGUE_FILE}"
    if not is_shipped(name):
        return NullTranslations()
    with open(data_file(name), "rb") as file:
        return GNUTranslations(file)


_screens = Translator(SOURCE_LANGUAGE)


def show_in(code: str) -> None:
    """Word the screens and the spoken game in this language from now on."""
    global _screens
    _screens = Translator(code)


def screen_language() -> str:
    """The code of the language that the screens are in."""
    return _screens.code


def _(phrase: str, /, **blanks: object) -> str:
    """The phrase in the screens' language, with its `{blanks}` filled."""
    return _screens.gettext(phrase, **blanks)


def ngettext(singular: str, plural: str, count: int, /, **blanks: object) -> str:
    """The phrase in the screens' language and in the form for the count, which fills `{count}`."""
    return _screens.ngettext(singular, plural, count, **blanks)


def pgettext(context: str, phrase: str, /, **blanks: object) -> str:
    """The phrase in the screens' language, in the sense that `context` names."""
    return _screens.pgettext(context, phrase, **blanks)


def number(value: int) -> str:
    """The number with its thousands set apart as the screens' language does."""
    return _screens.number(value)


def N_(phrase: str) -> str:  # noqa: N802
    """The phrase unchanged, but marked for the catalogues. Pass it to `_` when it is shown.

    It is for tables and key bindings, which are made before the language is chosen.
    """
    return phrase
