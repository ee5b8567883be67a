"""The word game, line by line, as the specification's sample run has it."""

import errno
import sys
from collections.abc import Iterator

from boggle_tui.lines.dialogue import (
    CLEAR_SCREEN,
    SavingNotices,
    agrees,
    announcing,
    ask,
    board_text,
    lines_of_words,
    print_words,
    say,
)
from boggle_tui.lines.plain.hunt import hunt_lines
from boggle_tui.lines.saving import saving_on_signals, ticking
from boggle_tui.lines.streams import is_terminal, moves_cursor, reader_has_gone
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict
from boggle_tui.session.request import DRILL
from boggle_tui.session.session import Session
from boggle_tui.session.turn import Turn
from boggle_tui.text.contests import match_report, refusals_note, winning_score
from boggle_tui.text.formatting import minutes_and_seconds, points_text
from boggle_tui.text.grades import grade_name
from boggle_tui.text.hunts import ALL_FOUND, OVERTIME, hunt_report
from boggle_tui.text.rounds import NOTHING_TO_DRILL, drill_report, no_words_note
from boggle_tui.text.scoring import level_sentences, rule_sentence
from boggle_tui.text.sharing import code_lines
from boggle_tui.text.translation import _

_CLEAR_SCROLLBACK = "\x1b[3J"


def play(session: Session, *, share: bool) -> None:
    """Play rounds until the player declines another. `share` prints each one's codes."""
    notices = SavingNotices(session.history)
    with saving_on_signals(session.history):
        _play_round(session, notices, share)
        while agrees("Play again?"):
            print()
            _play_round(session, notices, share)


def _play_round(session: Session, notices: SavingNotices, share: bool) -> None:
    round = _resumed_hunt(session) or session.deal().round
    notices.tell()
    if session.next_request == DRILL and not round.planted:
        print(NOTHING_TO_DRILL, end="\n\n")
    try:
        while not round.finished:
            _play_turn(session, round)
    except OSError as error:
        # Nobody is left to resume a script's round. One in a closed terminal (EIO) is kept.
        if reader_has_gone(error) and error.errno != errno.EIO:
            session.abandon(round)
        raise
    _offer_overtime(session, round)
    _print_results(session, round, share)
    notices.tell()


def _resumed_hunt(session: Session) -> Round | None:
    """Resume the player's unfinished hunt, print a line that says so, and return it.

    It returns None if there is none, if the next round is no hunt, or if input is not a terminal.
    """
    if not (session.next_is_a_hunt and is_terminal(sys.stdin)):
        return None
    if hunt := session.unfinished_hunt():
        session.resume(hunt)
        print("This is your unfinished hunt.", end="\n\n")
    return hunt


def _offer_overtime(session: Session, round: Round) -> None:
    question = f"{OVERTIME} Keep hunting before the answers?"
    if round.has_overtime and is_terminal(sys.stdin) and agrees(question):
        overtime = session.start_overtime(round)
        _run_turn(overtime)
        session.end_overtime(round, overtime)
        print("\nFound after time:", *map(round.spelled, round.late_words), end="\n\n")


def _play_turn(session: Session, round: Round) -> None:
    turn = session.start_turn(round)
    if turn.name:
        ask(f"{turn.name}'s turn. Press Enter when ready.")
    if round.contested and round.scoring.has_levels:
        print(level_sentences(round))
    _run_turn(turn)
    session.end_turn(round)
    # The next player must not see this one's words.
    print(CLEAR_SCREEN + _CLEAR_SCROLLBACK if turn.name and moves_cursor(sys.stdout) else "")


def _run_turn(turn: Turn) -> None:
    """Print the board, and take words while the clock runs."""
    print("Generated Board:", board_text(turn.tray, turn.language.alphabet), sep="\n")
    if found := turn.view().found:
        print("Your words so far:", *map(turn.spelled, found))
    turn.set_in_view(True)
    try:
        _print_clock(turn)
        say(*hunt_lines(turn))
        if turn.can_be_left and is_terminal(sys.stdin):
            print("ZZ gives up. Ctrl+C leaves, and keeps the hunt for another day.")
        print("Enter words or ZZ to quit:", end="\n\n")
        _take_words(turn)
    finally:
        turn.set_in_view(False)


def _take_words(turn: Turn) -> None:
    """Submit each line of words until ZZ, the end of input or the end of the turn."""
    lines = lines_of_words()
    while (words := _next_line(lines, turn)) is not None:
        # The turn pauses by itself while the computer sleeps, and any line takes it up again.
        if turn.paused:
            turn.toggle_pause()
        before = turn.view()
        turn.submit(words)
        late = [word for word, verdict in turn.take_replies() if verdict is Verdict.TOO_LATE]
        if turn.time_left == 0:
            print(f"Time is up. Too late: {' '.join(late)}" if late else "Time is up.")
        if turn.is_over:
            return
        _print_clock(turn)
        say(*hunt_lines(turn, before))


def _next_line(lines: Iterator[list[str]], turn: Turn) -> list[str] | None:
    """Wait for the next line and return its words, or None after ZZ or the end of input.

    Meanwhile the turn goes on being saved, and a notice is printed if its time runs out.
    """
    deadline = {} if turn.time_left is None else {turn.time_left: "\nTime is up. Press Enter."}
    with announcing(deadline), ticking(turn):
        return next(lines, None)


def _print_clock(turn: Turn) -> None:
    if turn.time_left is not None:
        print(f"Time left: {minutes_and_seconds(turn.time_left)}")


def _print_results(session: Session, round: Round, share: bool) -> None:
    if round.is_complete_hunt:
        print(ALL_FOUND, f"{hunt_report(round)}.", end="\n\n")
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
    if review.round.skill_of(review.player) == "beginner" and review.easy_missed:
        print("Easy ones to look for:", *review.spelled(review.easy_missed), end="\n\n")
    print_words(
        f"Number of words the computer found that you could have listed: {len(review.missed)}",
        review.spelled(review.missed),
    )
    if not review.total:
        print(no_words_note(has_rare_words=bool(review.round.answers.rare)), end="\n\n")
    elif review.round.rules.seconds:
        grade = grade_name(review.grade)
        bonus = f" Rare words: +{review.bonus}." if review.bonus else ""
        print(f"Score: {review.points} of {review.total}. Grade: {grade}.{bonus}", end="\n\n")
    if review.round.planted:
        print(*drill_report(review), end="\n\n")


def print_reckoning(reckoning: Reckoning) -> None:
    """Print each player's points and words, then the winner and how the match stands."""
    scoring = reckoning.round.scoring
    struck = _("Words in parentheses were shared, and score for nobody.")
    rule = struck if scoring.strikes_out_shared_words else rule_sentence(scoring)
    print(_("The reckoning. {rule}", rule=rule).strip(), end="\n\n")
    for player in reckoning.round.players:
        words = [
            f"({reckoning.shown(word)})" if word in reckoning.shared else reckoning.shown(word)
            for word in player.found
        ]
        print_words(f"{player.name}: {points_text(reckoning.points(player))}", words)
    outcome = [refusals_note(reckoning), f"{winning_score(reckoning)}.", match_report(reckoning)]
    print(*filter(None, outcome), sep="\n", end="\n\n")
