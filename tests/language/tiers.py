"""The shipped word lists as sets, each loaded once for all the tests."""

from functools import cache

from boggle_tui.engine import Lexicon
from boggle_tui.language.catalogue import codes, language

FOLDERS = [code for code in codes()[2:] if language(code).base_code == code]


@cache
def tier(code, name):
    return frozenset(language(code).words(name))


@cache
def common_lexicon(code):
    return Lexicon(language(code).words("common"))


def folded(code, text):
    return set(language(code).alphabet.fold(text).split())
