"""Boggle: shake the tray, type the words you see, then learn from what you missed."""

import argparse
from functools import partial

from boggle_tui.cli import game_options
from boggle_tui.cli.launch import launch
from boggle_tui.cli.options import add_board_options
from boggle_tui.lines.plain.word_game import play
from boggle_tui.lines.spoken.conversation import converse
from boggle_tui.lines.streams import warn
from boggle_tui.play.codes import decode
from boggle_tui.session.request import Request


def add_arguments(parser: argparse.ArgumentParser) -> None:
    game_options.add_given_board(parser)
    parser.add_argument("--code", nargs="+", help="play a board code or a challenge code")
    add_word_game_options(parser)


def add_word_game_options(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser)
    game_options.add_round_options(parser)
    game_options.add_display_options(parser)


def run(args: argparse.Namespace) -> int:
    bare = set(game_options.given_options(args)) <= set(game_options.DISPLAY_OPTIONS)
    request = _read_code(args) if args.code else game_options.requested_board(args)
    return play_words(args, request, resume=bare)


def play_words(args: argparse.Namespace, request: Request, *, resume: bool = False) -> int:
    spoken = partial(converse, share=args.share, resume=resume)
    return launch(
        args, request, plain=partial(play, share=args.share), spoken=spoken, resume=resume
    )


def _read_code(args: argparse.Namespace) -> Request:
    code = decode(" ".join(args.code))
    game_options.overrule_board_and_rules(args, "a code holds its own board and rules")
    if code.language and args.lang not in (None, code.language):
        warn(f"--lang is ignored: that code is in {code.language}")
    request = Request.of_code(code, args.lang or "en")
    args.lang = request.language
    return request
