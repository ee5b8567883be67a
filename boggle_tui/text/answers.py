"""Yes, no and other words of the screens' language, as a player types them."""

from boggle_tui.engine.spelling import A_TO_Z
from boggle_tui.text.translation import pgettext

_IN_ENGLISH = {"y": True, "yes": True, "n": False, "no": False}
_without_accents = A_TO_Z.fold


def answer_word(yes: bool) -> str:
    """The word for yes or for no in the screens' language. Its first letter stands for it too."""
    return pgettext("a typed answer", "yes") if yes else pgettext("a typed answer", "no")


def is_typed(typed: str, *words: str) -> bool:
    """Whether the typed text is one of the words, whatever its case and accents."""
    return _without_accents(typed.strip()) in map(_without_accents, words)


def yes_or_no(typed: str) -> bool | None:
    """True for yes and False for no, in English or the screens' language. Otherwise None."""
    words = {_without_accents(answer_word(yes)): yes for yes in (True, False)}
    answers = _IN_ENGLISH | words | {word[0]: yes for word, yes in words.items()}
    return answers.get(_without_accents(typed.strip()))
