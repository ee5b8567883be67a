"""The letter check: shake, then see whether any string's letters are on the tray."""

from functools import partial

from boggle_tui.cli import game_arguments
from boggle_tui.cli.arguments import Parser
from boggle_tui.cli.launch import launch
from boggle_tui.cli.options import Options
from boggle_tui.cli.settings import requested_board
from boggle_tui.engine import Tray
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.lines.plain.letter_check import check_forever
from boggle_tui.lines.spoken import phrases
from boggle_tui.text.translation import _


def add_arguments(parser: Parser) -> None:
    game_arguments.add_given_board(game_arguments.add_board_options(parser))
    game_arguments.add_display_options(parser)
    # They sway the deal, but the check knows nothing of words.
    parser.hide(("words", "min_length", "deal"))
    parser.show_first("lang", "size", "board")


def run(options: Options) -> int:
    plain = partial(check_forever, animate=not options.no_animation)
    spoken = partial(check_forever, animate=False, text_of=_read_out)
    request = requested_board(options)
    return launch(options, request, plain=plain, spoken=spoken, letters=True)


def _read_out(tray: Tray, alphabet: Alphabet) -> str:
    return "\n".join([*phrases.board(tray, alphabet), _("Control C leaves the letter check.")])
