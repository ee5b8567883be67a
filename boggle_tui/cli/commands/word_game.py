"""Boggle: shake the tray, type the words you see, then learn from what you missed."""

import argparse
from dataclasses import replace
from functools import partial

from boggle_tui.cli import game_arguments
from boggle_tui.cli.arguments import Parser
from boggle_tui.cli.launch import launch
from boggle_tui.cli.options import Options
from boggle_tui.cli.settings import requested_board, without_board_and_rules
from boggle_tui.language.english import ENGLISH
from boggle_tui.lines.plain.word_game import play
from boggle_tui.lines.streams import warn
from boggle_tui.session.request import Request
from boggle_tui.session.session import Session
from boggle_tui.text.sharing import read_code

_DISPLAY_OPTIONS = {"plain", "screen_reader", "text_dice", "no_animation", "theme", "screen_lang"}


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument_group("a given board").add_argument
    game_arguments.add_given_board(add)
    add("--code", nargs="+", help="play a board code or a challenge code")
    add_word_game_options(parser)
    parser.show_first("lang", "size", "mode", "rival", "players", "screen_reader")


def add_word_game_options(parser: argparse.ArgumentParser) -> None:
    game_arguments.add_board_options(parser)
    game_arguments.add_round_options(parser)
    game_arguments.add_display_options(parser)


def run(options: Options) -> int:
    if options.code:
        return _play_code(options, " ".join(options.code))
    asks_for_nothing = _DISPLAY_OPTIONS.issuperset(options.given())
    return play_words(options, requested_board(options), resumes=asks_for_nothing)


def play_words(options: Options, first: Request, *, resumes: bool = False) -> int:
    """Play Boggle in the front end that the options choose, and return the exit status.

    `first` is the first round to deal. With `resumes`, the full screen first offers to carry on
    with any unfinished round.
    """
    plain, spoken = (partial(game, share=options.share) for game in (play, _play_by_ear))
    return launch(options, first, plain=plain, spoken=spoken, resumes=resumes)


def _play_by_ear(session: Session, *, share: bool) -> None:
    # Most launches never come here, and it would slow them all.
    from boggle_tui.lines.spoken.conversation import converse

    converse(session, share=share)


def _play_code(options: Options, text: str) -> int:
    code = read_code(text)
    options = without_board_and_rules(options, "a code holds its own board and rules")
    if code.language and options.lang not in (None, code.language):
        warn(f"--lang is ignored: that code is in {code.language}")
    request = Request.of_code(code, options.lang or ENGLISH.code)
    return play_words(replace(options, lang=request.language), request)
