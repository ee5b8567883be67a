"""Which names a room takes, and the form in which guests of revision 1 get them."""

import re
from unicodedata import ucd_3_2_0

from boggle_tui.language.catalogue import language
from boggle_tui.play.players import tidy_name
from boggle_tui.play.safe_text import JOINERS

STAND_IN = "Guest"
"""The name of a guest who gave none, or one that can't be shown."""

_WORD = re.compile(r"[^\W\d_]+")
_INNER_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
# The blocks of emoji that had no gap left in Unicode 13, which is Python 3.10's.
_OLD_EMOJI = re.compile(
    "[\u2600-\u27bf\u2b50\U0001f1e6-\U0001f1ff\U0001f300-\U0001f6d7"
    "\U0001f90c-\U0001f978\U0001f97a-\U0001f9cb\U0001f9cd-\U0001f9ff]"
)


def is_unfit(name: str, language_code: str) -> bool:
    """Whether the name holds an unlisted word of that language or of English.

    Only whole words count, so that Cassandra passes.
    """
    name = re.sub(f"[{JOINERS}]", "", name)
    words = _WORD.findall(name)
    candidates = {*words, "".join(words), *_WORD.findall(_INNER_CAPITAL.sub(" ", name))}
    return any(
        language(code).alphabet.fold(word) in language(code).word_set("unlisted")
        for code in (language_code, "en")
        for word in candidates
    )


def plain_name(name: str) -> str:
    """The name in only those characters that every supported Python calls printable."""
    return tidy_name("".join(filter(_was_always_printable, name))) or STAND_IN


def _was_always_printable(char: str) -> bool:
    # Unicode 3.2 is the only older table that Python carries.
    return bool(_OLD_EMOJI.match(char)) or (char.isprintable() and ucd_3_2_0.category(char) != "Cn")
