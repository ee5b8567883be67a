"""The wiring from the options to a front end."""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing

from boggle_tui.cli.game_options import flagged_choices
from boggle_tui.cli.options import read_setup
from boggle_tui.engine import InputError
from boggle_tui.lines.streams import is_terminal, is_utf8, moves_cursor, warn
from boggle_tui.play.match import Goal
from boggle_tui.play.players import tidy_name
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import Request
from boggle_tui.session.rooms import HostRoom, JoinRoom
from boggle_tui.session.settings import Choices
from boggle_tui.store.store import Store

LineGame = Callable[[Dealer, Request], None]


def launch(
    args: argparse.Namespace,
    request: Request,
    *,
    plain: LineGame,
    spoken: LineGame,
    letters: bool = False,
    resume: bool = False,
    at_a_table: bool = False,
    room: HostRoom | JoinRoom | None = None,
) -> int:
    """Play on the full screen where there is one and it is wanted, and otherwise line by line."""
    if args.plain and args.screen_reader:
        raise InputError("--plain and --screen-reader are two ways to play: give one of them")
    with closing(Store()) as store:
        # A script gets the same game whatever has been saved.
        at_a_terminal = not args.plain and is_terminal(sys.stdin) and is_terminal(sys.stdout)
        settings = store.settings() if at_a_terminal or args.screen_reader else {}
        saved = Choices.from_saved(settings)
        by_ear = args.screen_reader or (saved.reader == "on" and room is None)
        full_screen = at_a_terminal and not by_ear and _can_draw()
        setup = read_setup(args, saved if full_screen or by_ear else Choices(), request.tray)
        setup.choices = setup.choices.changed(flagged_choices(args, request))
        if request.tray and not request.from_a_code:
            request = request._replace(tray=setup.as_played(request.tray))
        setup.name = getattr(args, "name", None) or tidy_name(settings.get("name", ""))
        setup.players = getattr(args, "players", None) or ()
        setup.goal = Goal(getattr(args, "rounds", None), getattr(args, "to", None))
        setup.at_a_table = at_a_table
        if any(setup.goal) and not (setup.players or setup.choices.rivals or at_a_table or room):
            raise InputError("a match needs somebody to play against: add --players or --rival")
        dealer = Dealer(setup, store)
        if not full_screen:
            (spoken if by_ear else plain)(dealer, request)
            told = store.notice
            if not store.wait_for_writes() and store.notice != told:
                warn(store.notice)
            return 0
        # Textual takes longer to load than any other command takes to run.
        from boggle_tui.ui.app import BoggleApp

        animate = not args.no_animation
        app = BoggleApp(dealer, request, animate=animate, letters=letters, resume=resume, room=room)
        app.run()
        if app.guide.failure:
            raise app.guide.failure
        for text in app.guide.keepsakes(codes=getattr(args, "share", False)):
            print(text)
    # Only now is it known whether the last write went through.
    if store.notice:
        warn(store.notice)
    return app.exit_status


def _can_draw() -> bool:
    if not moves_cursor(sys.stdout):
        return False
    if not is_utf8(sys.stdout):
        warn(f"playing line by line: the dice need UTF-8, and the locale has {sys.stdout.encoding}")
    return is_utf8(sys.stdout)
