"""Players' names as they are typed, in a form or on the command line."""

from boggle_tui.engine.errors import InputError
from boggle_tui.play.players import LONGEST_NAME, tidy_name
from boggle_tui.text.translation import _

_MOST_PLAYERS = 6


def read_names(text: str) -> tuple[str, ...]:
    """The two to six names in a list with commas. Raises `InputError` for a bad list."""
    names = tuple(name.strip() for name in text.split(","))
    if not all(map(tidy_name, names)):
        raise InputError(_("a name is empty"))
    if not 2 <= len(names) <= _MOST_PLAYERS:
        raise InputError(_("give two to six names with commas, not {number}", number=len(names)))
    names = tuple(map(read_name, names))
    if len({name.casefold() for name in names}) < len(names):
        raise InputError(_("two players have the same name"))
    return names


def read_name(text: str) -> str:
    """One typed name, without unsafe characters or spare spaces. It may be empty.

    A name of over `LONGEST_NAME` characters raises `InputError`, so that its owner can shorten it.
    """
    if len(text.strip()) > LONGEST_NAME:
        raise InputError(_("a name has {longest} characters at most", longest=LONGEST_NAME))
    return tidy_name(text)
