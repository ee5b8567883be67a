"""The word game, line by line, as the specification's sample run has it."""

import errno
import sys
from collections.abc import Iterator

from boggle_tui.lines.dialogue import (
    CLEAR_SCREEN,
    SavingNotices,
    announcing,
    ask,
    board_text,
    lines_of_words,
    print_words,
    yes_or_no,
)
from boggle_tui.lines.saving import saving_on_signals, ticking
from boggle_tui.lines.streams import moves_cursor, reader_has_gone
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict
from boggle_tui.session.request import DRILL
from boggle_tui.session.session import Session
from boggle_tui.session.turn import Turn
from boggle_tui.text.contests import match_report, refusals_note, winning_score
from boggle_tui.text.formatting import counted, minutes_and_seconds
from boggle_tui.text.rounds import GRADE_NAMES, NOTHING_TO_DRILL, drill_report, no_words_note
from boggle_tui.text.sharing import code_lines

_CLEAR_SCROLLBACK = "\x1b[3J"


def play(session: Session, *, share: bool) -> None:
    """Play rounds until the player declines another. `share` prints each one's codes."""
    notices = SavingNotices(session.history)

    def play_round() -> None:
        round = session.deal().round
        notices.tell()
        if session.next_request == DRILL and not round.planted:
            print(NOTHING_TO_DRILL, end="\n\n")
        try:
            while not round.finished:
                _play_turn(session, round)
        except OSError as error:
            # Nobody is left to resume a script's round.
            if reader_has_gone(error) and error.errno != errno.EIO:
                session.abandon(round)
            raise
        _print_results(session, round, share)
        notices.tell()

    with saving_on_signals(session.history):
        play_round()
        while _wants_another():
            print()
            play_round()


def _play_turn(session: Session, round: Round) -> None:
    turn = session.start_turn(round)
    if turn.name:
        ask(f"{turn.name}'s turn. Press Enter when ready.")
    print("Generated Board:", board_text(turn.tray), sep="\n")
    if found := turn.view().found:
        print("Your words so far:", *map(turn.spelled, found))
    turn.set_in_view(True)
    try:
        _print_clock(turn)
        print("Enter words or ZZ to quit:", end="\n\n")
        _take_words(turn)
    finally:
        turn.set_in_view(False)
    session.end_turn(round)
    print(CLEAR_SCREEN + _CLEAR_SCROLLBACK if turn.name and moves_cursor(sys.stdout) else "")


def _take_words(turn: Turn) -> None:
    """Submit each line of words until ZZ, the end of input or the end of the turn."""
    lines = lines_of_words()
    while (words := _next_line(lines, turn)) is not None:
        # The turn pauses by itself while the computer sleeps, and any line takes it up again.
        if turn.paused:
            turn.toggle_pause()
        turn.submit(words)
        late = [word for word, verdict in turn.take_replies() if verdict is Verdict.TOO_LATE]
        if turn.time_left == 0:
            print(f"Time is up. Too late: {' '.join(late)}" if late else "Time is up.")
        if turn.is_over:
            return
        _print_clock(turn)


def _next_line(lines: Iterator[list[str]], turn: Turn) -> list[str] | None:
    """The words of the next line, or None if there is none. The deadline is announced meanwhile."""
    deadline = {} if turn.time_left is None else {turn.time_left: "\nTime is up. Press Enter."}
    with announcing(deadline), ticking(turn):
        return next(lines, None)


def _print_clock(turn: Turn) -> None:
    if turn.time_left is not None:
        print(f"Time left: {minutes_and_seconds(turn.time_left)}")


def _print_results(session: Session, round: Round, share: bool) -> None:
    reviews = [Review(round, person) for person in round.people]
    for review in reviews:
        if len(reviews) > 1:
            print(f"{review.player.name}:", end="\n\n")
        _print_review(review)
    if round.contested:
        print_reckoning(Reckoning(round))
    if round.day:
        print(session.history.daily_summary(round), end="\n\n")
    if share:
        print(*code_lines(Review(round), session.settings.name), sep="\n", end="\n\n")


def _print_review(review: Review) -> None:
    print_words(
        f"You found these words correctly: {len(review.found)}", review.spelled(review.found)
    )
    print_words(f"Words you tried that were incorrect: {len(review.incorrect)}", review.incorrect)
    print_words(
        f"Number of words the computer found that you could have listed: {len(review.missed)}",
        review.spelled(review.missed),
    )
    if not review.total:
        print(no_words_note(has_rare_words=bool(review.round.answers.rare)), end="\n\n")
    elif review.round.rules.seconds:
        grade = GRADE_NAMES[review.grade]
        bonus = f" Rare words: +{review.bonus}." if review.bonus else ""
        print(f"Score: {review.points} of {review.total}. Grade: {grade}.{bonus}", end="\n\n")
    if review.round.planted:
        print(*drill_report(review), end="\n\n")


def print_reckoning(reckoning: Reckoning) -> None:
    """Print each player's points and words, then the winner and how the match stands."""
    print("The reckoning. Words in parentheses were shared, and score for nobody.", end="\n\n")
    for player in reckoning.round.players:
        words = [
            f"({reckoning.shown(word)})" if word in reckoning.shared else reckoning.shown(word)
            for word in player.found
        ]
        print_words(f"{player.name}: {counted(reckoning.points(player), 'point')}", words)
    outcome = [refusals_note(reckoning), f"{winning_score(reckoning)}.", match_report(reckoning)]
    print(*filter(None, outcome), sep="\n", end="\n\n")


def _wants_another() -> bool:
    for answer in iter(lambda: ask("Play again?"), None):
        if (agreed := yes_or_no(answer)) is not None:
            return agreed
        print("Please answer yes or no.")
    return False
