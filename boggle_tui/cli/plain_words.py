"""The word game, line by line, as the specification's sample run has it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from boggle_tui.cli.plain import CLEAR_SCREEN, ask, board_text, lines_of_words, print_words
from boggle_tui.cli.terminal import moves_cursor, warn
from boggle_tui.game import Game
from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.drill import NOTHING_TO_DRILL
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict
from boggle_tui.play.wording import counted

_CLEAR_SCROLLBACK = "\x1b[3J"


def play(game: Game, *, share: bool) -> None:
    told = {""}

    def tell_of_trouble() -> None:
        if game.store.notice not in told:
            told.add(game.store.notice)
            warn(game.store.notice)

    def play_round() -> None:
        round = game.deal().round
        tell_of_trouble()
        if game.request.origin == "drill" and not round.planted:
            print(NOTHING_TO_DRILL, end="\n\n")
        try:
            while not round.finished:
                _play_turn(game, round)
        except BrokenPipeError:
            # Nobody is left to resume a script's round.
            game.abandon(round)
            raise
        _print_results(game, round, share)
        tell_of_trouble()

    play_round()
    while _wants_another():
        print()
        play_round()


def _play_turn(game: Game, round: Round) -> None:
    if round.among_friends:
        ask(f"{round.player.name}'s turn. Press Enter when ready.")
    print("Generated Board:", board_text(round.tray), sep="\n")
    if round.player.found:
        print("Your words so far:", *round.player.found)
    game.start_turn(round)
    _print_clock(round)
    print("Enter words or ZZ to quit:", end="\n\n")
    try:
        _take_words(game, round)
    finally:
        game.pause(round)
    game.end_turn(round)
    hide = round.among_friends and moves_cursor(sys.stdout)
    print(CLEAR_SCREEN + _CLEAR_SCROLLBACK if hide else "")


def _take_words(game: Game, round: Round) -> None:
    lines = lines_of_words()
    while (words := _next_line(lines, round)) is not None:
        replies = game.submit(round, words)
        if round.out_of_time:
            late = [reply.word for reply in replies if reply.verdict is Verdict.TOO_LATE]
            print(f"Time is up. Too late: {' '.join(late)}" if late else "Time is up.")
            return
        _print_clock(round)


def _next_line(lines: Iterator[list[str]], round: Round) -> list[str] | None:
    with _alarm(round.time_left):
        return next(lines, None)


@contextmanager
def _alarm(seconds: float | None) -> Iterator[None]:
    """Speak up at the deadline, while the game is waiting for a line."""
    timer = Timer(seconds or 0, lambda: print("\nTime is up. Press Enter.", flush=True))
    if seconds is not None:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _print_clock(round: Round) -> None:
    if round.time_left is not None:
        print(f"Time left: {minutes_and_seconds(round.time_left)}")


def _print_results(game: Game, round: Round, share: bool) -> None:
    reviews = [Review(round, person) for person in round.people]
    for review in reviews:
        if len(reviews) > 1:
            print(f"{review.player.name}:", end="\n\n")
        _print_review(review)
    if round.contested:
        _print_reckoning(Reckoning(round))
    if round.day:
        print(game.daily_summary(round), end="\n\n")
    if share:
        print(*game.codes(round), sep="\n", end="\n\n")


def _print_review(review: Review) -> None:
    print_words(f"You found these words correctly: {len(review.found)}", review.found)
    print_words(f"Words you tried that were incorrect: {len(review.incorrect)}", review.incorrect)
    print_words(
        f"Number of words the computer found that you could have listed: {len(review.missed)}",
        review.missed,
    )
    if not review.total:
        print(review.round.no_words_note, end="\n\n")
    elif review.round.rules.seconds:
        print(f"Score: {review.score} of {review.total}. Grade: {review.grade}.", end="\n\n")
    if review.round.planted:
        print(review.drill_report, end="\n\n")


def _print_reckoning(reckoning: Reckoning) -> None:
    print("The reckoning. Words in parentheses were shared, and score for nobody.", end="\n\n")
    for player in reckoning.round.players:
        words = [
            f"({reckoning.shown(word)})" if word in reckoning.shared else reckoning.shown(word)
            for word in player.found
        ]
        print_words(f"{player.name}: {counted(reckoning.points(player), 'point')}", words)
    print(*filter(None, [reckoning.refusals, f"{reckoning.announcement}."]), sep="\n", end="\n\n")


def _wants_another() -> bool:
    for answer in iter(lambda: ask("Play again?"), None):
        if answer.strip().lower() in ("y", "yes", "n", "no"):
            return answer.strip().lower().startswith("y")
        print("Please answer yes or no.")
    return False
