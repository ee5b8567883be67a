"""Starts a game: makes its `Session` from the options, and hands it to a front end."""

import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from boggle_tui.cli.options import Options
from boggle_tui.cli.settings import check_scoring, in_saved_language, read_settings
from boggle_tui.engine import InputError
from boggle_tui.lines.dialogue import decode_piped_input
from boggle_tui.lines.streams import is_interactive, is_utf8, moves_cursor, warn
from boggle_tui.play.players import tidy_name
from boggle_tui.session.choices import Choices
from boggle_tui.session.request import Request
from boggle_tui.session.rooms import HostRoom, JoinRoom
from boggle_tui.session.session import Session
from boggle_tui.session.settings import Settings
from boggle_tui.session.system_language import screen_code, system_language
from boggle_tui.store.store import Store
from boggle_tui.text.translation import show_in

LineGame = Callable[[Session], None]
"""A front end that plays line by line."""


def launch(
    options: Options,
    first: Request,
    *,
    plain: LineGame,
    spoken: LineGame,
    letters: bool = False,
    resumes: bool = False,
    refereed: bool = False,
    room: HostRoom | JoinRoom | None = None,
    room_for: Callable[[Settings], HostRoom] | None = None,
) -> int:
    """Run a game until the player leaves, and return the exit status.

    It uses the full screen if it can and that is wanted. Otherwise it calls `spoken` for a screen
    reader, or else `plain`. `first` is the first round to deal. With `resumes`, an unfinished round
    may be offered before it. `refereed` means that the dice are real. The full screen starts in the
    `room`, or with `letters` at the letter check. `room_for` completes a hosted room once the
    settings are known. Options that clash raise `InputError`.
    """
    if options.plain and options.screen_reader:
        raise InputError("--plain and --screen-reader are two ways to play: give one of them")
    with closing(Store()) as store:
        # A script gets the same game whatever has been saved.
        at_a_terminal = not options.plain and is_interactive()
        stored = store.settings() if at_a_terminal or options.screen_reader else {}
        saved = Choices.from_saved(stored)
        by_ear = options.screen_reader or (saved.reader == "on" and not isinstance(room, HostRoom))
        full_screen = at_a_terminal and not by_ear and _can_draw()
        is_plain = not (full_screen or by_ear)
        follows_the_system = at_a_terminal and not is_plain
        if follows_the_system and not (options.lang or "language" in stored):
            saved = _with_first_language(saved, store)

        if not is_plain:
            first = in_saved_language(first, options, saved)
        settings = read_settings(options, None if is_plain else saved, first)
        name = settings.name or tidy_name(stored.get("name", ""))
        settings = replace(settings, name=name, refereed=refereed)
        check_scoring(settings, options, hosting=isinstance(room, HostRoom))
        if any(settings.goal) and not (settings.players or settings.rivals or refereed or room):
            raise InputError("a match needs somebody to play against: add --players or --rival")
        if first.tray and not first.from_a_code:
            first = first._replace(tray=settings.as_played(first.tray))
        room = room_for(settings) if room_for else room
        session = Session(settings, store, first, resumes=resumes)
        # Only now, as the command line's errors are always in English.
        if follows_the_system or (by_ear and options.screen_lang):
            show_in(screen_code(settings.choices.screens))
        elif options.screen_lang:
            warn("--screen-lang is ignored: the plain game is always in English")

        if not full_screen:
            _play_in_lines(session, spoken if by_ear else plain)
            return 0
        status = _play_full_screen(session, options, letters=letters, room=room)
    # Only now is it known whether the last write went through.
    if session.history.notice:
        warn(session.history.notice)
    return status


def _with_first_language(saved: Choices, store: Store) -> Choices:
    """The choices with the system's language for the dice, if nothing has been played yet.

    That language is saved, so that the next launch has it too.
    """
    code = system_language()
    if code == saved.language or store.summaries():
        return saved
    store.save_settings({"language": code})
    return saved.changed({"language": code})


def _play_in_lines(session: Session, game: LineGame) -> None:
    decode_piped_input(session.settings.language.alphabet.code_page)
    game(session)
    already_told = session.history.notice
    if not session.history.wait_for_writes() and session.history.notice != already_told:
        warn(session.history.notice)


def _play_full_screen(
    session: Session, options: Options, *, letters: bool, room: HostRoom | JoinRoom | None
) -> int:
    # Textual takes longer to load than any other command takes to run.
    from boggle_tui.ui.app import BoggleApp

    app = BoggleApp(session, animate=not options.no_animation, letters=letters, room=room)
    app.run()
    if app.navigator.launch_error:
        raise app.navigator.launch_error
    for text in app.navigator.exit_output(codes=options.share):
        print(text)
    return app.exit_status


def _can_draw() -> bool:
    """Whether the terminal can show the full screen. If only UTF-8 is lacking, it prints a note."""
    if not moves_cursor(sys.stdout):
        return False
    if not is_utf8(sys.stdout):
        warn(f"playing line by line: the dice need UTF-8, and the locale has {sys.stdout.encoding}")
    return is_utf8(sys.stdout)
