"""The wiring from the options to a front end."""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from boggle_tui.cli.game_options import flagged_choices
from boggle_tui.cli.options import read_setup
from boggle_tui.cli.terminal import is_terminal, is_utf8, moves_cursor, warn
from boggle_tui.dealing.setup import Choices
from boggle_tui.game.dealer import Dealer
from boggle_tui.game.request import Request
from boggle_tui.store.store import Store


def launch(
    args: argparse.Namespace,
    request: Request,
    plain: Callable[[Dealer, Request], None],
    *,
    letters: bool = False,
    resume: bool = False,
) -> int:
    """Play on the full screen where there is one, and otherwise by calling `plain`."""
    full_screen = not args.plain and _can_draw()
    with closing(Store()) as store:
        saved = Choices.from_saved(store.settings()) if full_screen else Choices()
        setup = read_setup(args, saved, request.tray)
        setup.choices = replace(setup.choices, **flagged_choices(args, request))
        setup.players = getattr(args, "players", None) or ()
        dealer = Dealer(setup, store)
        if not full_screen:
            plain(dealer, request)
            return 0
        # Textual takes longer to load than any other command takes to run.
        from boggle_tui.ui.app import BoggleApp

        app = BoggleApp(
            dealer, request, animate=not args.no_animation, letters=letters, resume=resume
        )
        app.run()
        if app.failure:
            raise app.failure
        for text in app.keepsakes(codes=getattr(args, "share", False)):
            print(text)
        if store.notice:
            warn(store.notice)
        return app.exit_status


def _can_draw() -> bool:
    if not (is_terminal(sys.stdin) and moves_cursor(sys.stdout)):
        return False
    if not is_utf8(sys.stdout):
        warn(f"playing line by line: the dice need UTF-8, and the locale has {sys.stdout.encoding}")
    return is_utf8(sys.stdout)
