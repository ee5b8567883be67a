"""What the opening screen says of the next round, and of the player's standing."""

from collections.abc import Mapping
from datetime import date

from textual.content import Content

from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.session.request import DRILL
from boggle_tui.session.session import Session
from boggle_tui.text.coaching import HABIT_NAMES
from boggle_tui.text.contests import match_report
from boggle_tui.text.formatting import counted, listed, minutes_and_seconds
from boggle_tui.text.hunts import hunt_progress
from boggle_tui.text.rounds import NOTHING_TO_DRILL, title
from boggle_tui.ui.widgets.note import Parts


def play_line(session: Session) -> tuple[dict[str, str], list[str]]:
    """The parts of the line that describes the next round, and the names of the changeable ones.

    The parts map a choice's name to its text, as in `{"mode": "classic"}`. They are the dice set,
    the mode and the language. A daily or a refereed round has no mode.
    """
    request = session.next_request
    settings = session.settings.for_request(request)
    choices, seconds = settings.choices, settings.rules.seconds
    clock = f" {minutes_and_seconds(seconds)}" if seconds and choices.timer != "standard" else ""
    values = {
        "dice_set": "own dice" if settings.own_dice else choices.dice_set,
        "mode": choices.mode + clock,
        "language": "own words" if settings.own_words else settings.language.name,
    }
    fixed = {
        "dice_set": settings.own_dice is not None,
        "mode": request.mode is not None,
        "language": settings.own_words is not None,
    }
    if request.daily_of(session.history.today) or session.needs_typed_board:
        values |= {"dice_set": "real dice" if session.needs_typed_board else "daily"}
        fixed |= {"dice_set": True, "mode": True}
        del values["mode"]
    return values, [name for name in values if not fixed[name]]


def introduction(session: Session, *, compact: bool) -> str:
    """A sentence or two on the round that Enter will deal.

    With `compact`, it is "" for an ordinary round played alone.
    """
    settings = session.settings.for_request(session.next_request)
    if day := session.next_request.daily_of(session.history.today):
        return _about_the_daily(session, day)
    if session.next_request == DRILL:
        return _about_the_drill(session)
    if session.needs_typed_board:
        return "Type in the real tray, then each player's list."
    if settings.players:
        scoring = f"Scoring is {settings.scoring.name}."
        return f"{listed(settings.players)} take turns on one board. {scoring}"
    least = f"{settings.rules.min_length} or more letters"
    if settings.is_for_hunts:
        return f"Find every common word of {least}. You can leave, and come back."
    if settings.rivals:
        return f"You play against {listed([level.title() for level in settings.rivals])}."
    return "" if compact else f"Then type words of {least}, along dice that touch."


def about_left_off(round: Round) -> Parts:
    """How an unfinished round or match stands."""
    if round.finished:
        return [("Unfinished match\n", "bold"), match_report(Reckoning(round))]
    player, time_left = round.player, round.time_left
    score = f"{counted(len(player.found), 'word')}, {counted(player.score, 'point')}"
    facts = [
        title(round),
        f"{player.name}'s turn" if round.among_friends else "",
        hunt_progress(round) if round.is_hunt else score,
        "" if time_left is None else f"{minutes_and_seconds(time_left)} left",
    ]
    heading = "Unfinished hunt\n" if round.is_hunt else "Unfinished round\n"
    return [(heading, "bold"), "\n".join(filter(None, facts))]


def daily_remark(first_try: Round | None) -> str:
    """How today's daily stands: `not played` for None, `paused`, or its score, as in `✓ 12/80`."""
    if first_try is None or not first_try.finished:
        return "paused" if first_try else "not played"
    review = Review(first_try)
    return f"✓ {review.points}/{review.total}"


def standing(facts: Mapping[str, str]) -> Content:
    """A line for each of the named facts that is not empty."""
    return Content("\n").join(
        Content.assemble(f"{name} ", (fact, "bold $success"))
        for name, fact in facts.items()
        if fact
    )


def _about_the_daily(session: Session, day: date) -> str:
    next_try = session.daily_try(day)
    if isinstance(next_try, Round):
        left = minutes_and_seconds(next_try.time_left or 0)
        return f"Your first try is paused, with {left} left."
    if next_try == "replay":
        return "You have seen this board, so this try won't count."
    if day < session.history.today:
        return "A missed day, in three minutes. It adds nothing to your streak."
    return "The same for everybody, in three minutes. The first try counts."


def _about_the_drill(session: Session) -> str:
    if not session.can_drill():
        return NOTHING_TO_DRILL
    history = session.history
    weakness = history.weakness(history.summaries(), session.settings.language)
    rich = f", which is rich in {HABIT_NAMES[weakness.habit]}" if weakness else ""
    return f"Words that you missed are planted on the board{rich}."
