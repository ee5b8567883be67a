"""What the requests are called. Their English names work in every language too."""

from boggle_tui.text.answers import is_typed
from boggle_tui.text.translation import pgettext

_OTHER_NAMES = {"col": "column", "neighbours": "near", "neighbors": "near", "help": "", "?": ""}


def own_names() -> dict[str, str]:
    """The name of each request in the screens' language, by its English name."""
    return {
        # Translators: what a player who plays by ear types after a question mark, as in ?board.
        # Each is one word, and no two are alike. Other phrases must use the same names.
        "board": pgettext("request", "board"),
        "row": pgettext("request", "row"),
        "column": pgettext("request", "column"),
        "near": pgettext("request", "near"),
        "score": pgettext("request", "score"),
        "left": pgettext("request", "left"),
        "time": pgettext("request", "time"),
        "words": pgettext("request", "words"),
        "hint": pgettext("request", "hint"),
        "pause": pgettext("request", "pause"),
        "new": pgettext("request", "new"),
        "daily": pgettext("request", "daily"),
        "hunt": pgettext("request", "hunt"),
        "drill": pgettext("request", "drill"),
        "size": pgettext("request", "size"),
        "mode": pgettext("request", "mode"),
        "quit": pgettext("request", "quit"),
        "remember": pgettext("request", "remember"),
        "forget": pgettext("request", "forget"),
        "define": pgettext("request", "define"),
        "missed": pgettext("request", "missed"),
        "more": pgettext("request", "more"),
        "found": pgettext("request", "found"),
        "incorrect": pgettext("request", "incorrect"),
        "rare": pgettext("request", "rare"),
        "coach": pgettext("request", "coach"),
        "others": pgettext("request", "others"),
        "accept": pgettext("request", "accept"),
        "share": pgettext("request", "share"),
        "back": pgettext("request", "back"),
        "list": pgettext("request", "list"),
        "remove": pgettext("request", "remove"),
        "players": pgettext("request", "players"),
        "rule": pgettext("request", "rule"),
        "name": pgettext("request", "name"),
        "level": pgettext("request", "level"),
        "start": pgettext("request", "start"),
        "team": pgettext("request", "team"),
        "quiet": pgettext("request", "quiet"),
        "standings": pgettext("request", "standings"),
        "help": pgettext("request", "help"),
    }


def english_name(typed: str) -> str:
    """The English name of the request that was typed, which is "" for help.

    A name that is no request's is returned in lower case.
    """
    name = next((it for it, own in own_names().items() if is_typed(typed, own)), typed.lower())
    return _OTHER_NAMES.get(name, name)
