"""The wiring from the options to a front end."""

import argparse
import gc
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from boggle_tui.cli.game_options import flagged_choices
from boggle_tui.cli.options import read_setup
from boggle_tui.cli.terminal import is_terminal, moves_cursor, warn
from boggle_tui.game import Game, Request
from boggle_tui.play.setup import Choices
from boggle_tui.store.store import Store


def launch(
    args: argparse.Namespace,
    request: Request,
    plain: Callable[[Game], None],
    *,
    letters: bool = False,
    resume: bool = False,
) -> int:
    """Play on the full screen where there is one, and otherwise by calling `plain`."""
    full_screen = not args.plain and is_terminal(sys.stdin) and moves_cursor(sys.stdout)
    with closing(Store()) as store:
        saved = Choices.from_saved(store.settings()) if full_screen else Choices()
        setup = read_setup(args, saved, request.tray)
        setup.choices = replace(setup.choices, **flagged_choices(args, request))
        setup.players = getattr(args, "players", None) or ()
        game = Game(setup, store, request)
        if full_screen:
            return _open_full_screen(game, args, letters=letters, resume=resume)
        plain(game)
        return 0


def _open_full_screen(game: Game, args: argparse.Namespace, *, letters: bool, resume: bool) -> int:
    # Collecting while Textual loads would take a tenth of the launch, and free nothing.
    gc.disable()
    from boggle_tui.ui.app import BoggleApp

    app = BoggleApp(game, animate=not args.no_animation, letters=letters, resume=resume)
    app.run()
    if app.failure:
        raise app.failure
    # The full screen leaves nothing behind, so what is worth keeping is printed now.
    keepsakes = list(map(game.daily_summary, app.daily_rounds.values()))
    if app.last_round and getattr(args, "share", False):
        keepsakes += game.codes(app.last_round)
    for text in dict.fromkeys(keepsakes + app.copied):
        print(text)
    if game.store.notice:
        warn(game.store.notice)
    return app.return_code or 0
