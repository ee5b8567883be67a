"""Deals the boards of a teacher's `Lesson`."""

from collections.abc import Sequence
from random import Random

from boggle_tui.boards.classroom import MOST_BOARDS, ClassDealer
from boggle_tui.boards.planting import shake_onto
from boggle_tui.session.dealer import Deal
from boggle_tui.session.request import Request
from boggle_tui.session.rooms import Lesson
from boggle_tui.session.session import Session
from boggle_tui.session.settings import Settings


def class_dealer(settings: Settings, lesson: Lesson, rng: Random) -> ClassDealer:
    """The dealer of the lesson's boards. Raises `InputError` if no word is left to play with."""
    return ClassDealer(
        settings.dice,
        settings.vocabulary,
        settings.rules.min_length,
        rng,
        spelling=list(lesson.words),
        easy=lesson.easy,
        density=settings.choices.density,
        own_dice=bool(settings.own_dice),
    )


def deal_lesson(
    session: Session, lesson: Lesson, used: Sequence[str], number: int, rounds_left: int | None
) -> Deal:
    """The room's round of that number, whose board holds those of the words `used` least so far.

    With `rounds_left`, it takes its share of the unused words. A seed gives each number one board.
    """
    settings = session.settings
    rng = Random(None if settings.seed is None else f"lesson {settings.seed} {number}")
    dealer = class_dealer(settings, lesson, rng)
    dealer.count_as_used(used)
    tray, key, hidden = dealer.next_board(MOST_BOARDS if rounds_left is None else rounds_left)
    answers = settings.vocabulary.answers(tray, settings.rules.min_length).with_common(key)
    round = session.deal(Request(tray=tray, answers=answers)).round
    round.lesson_words = {word: it for word, it in lesson.words.items() if word in hidden}
    return Deal(round, tuple(shake_onto(tray, settings.dice, rng)))
