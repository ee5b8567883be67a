"""Boards that hold words that you missed, and that reward the habit you neglect most."""

from boggle_tui.cli.arguments import Parser
from boggle_tui.cli.commands.word_game import add_word_game_options, play_words
from boggle_tui.cli.options import Options
from boggle_tui.session.request import DRILL


def add_arguments(parser: Parser) -> None:
    add_word_game_options(parser)
    parser.show_first("lang", "size", "mode")


def run(options: Options) -> int:
    return play_words(options, DRILL)
