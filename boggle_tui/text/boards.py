"""A board that is typed during a game, with its faults told in the screens' language."""

from boggle_tui.engine import InputError, Tray, parse_board
from boggle_tui.engine.errors import Warn
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.text.translation import SOURCE_LANGUAGE, _, screen_language


def read_board(text: str, alphabet: Alphabet, warn: Warn) -> Tray:
    """The tray in the text. It raises `InputError` if there is none, and warns of a doubt.

    The engine's own messages are in English, so other languages get shorter ones.
    """
    if screen_language() == SOURCE_LANGUAGE:
        return parse_board(text, warn=warn, alphabet=alphabet)
    doubts: list[str] = []
    try:
        tray = parse_board(text, warn=doubts.append, alphabet=alphabet)
    except InputError:
        raise InputError(_("the rows must be equally long, and hold only letters or #")) from None
    if doubts:
        warn(_("read the board as {board}", board=tray))
    return tray
