"""What the opening screen says of the next round, and of the player's standing."""

from collections.abc import Mapping
from datetime import date

from textual.content import Content

from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.session.request import DRILL
from boggle_tui.session.session import Session
from boggle_tui.text.choices import value_name
from boggle_tui.text.coaching import habit_name
from boggle_tui.text.contests import match_report
from boggle_tui.text.formatting import listed, minutes_and_seconds, points_text, words_text
from boggle_tui.text.hunts import hunt_progress
from boggle_tui.text.names import level_name, mode_name, scoring_name
from boggle_tui.text.rounds import NOTHING_TO_DRILL, title, turn_heading
from boggle_tui.text.translation import _, ngettext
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
        "dice_set": _("own dice")
        if settings.own_dice
        else value_name("dice_set", choices.dice_set),
        "mode": mode_name(choices.mode) + clock,
        "language": _("own words") if settings.own_words else settings.language.name,
    }
    fixed = {
        "dice_set": settings.own_dice is not None,
        "mode": request.mode is not None,
        "language": settings.own_words is not None,
    }
    if request.daily_of(session.history.today) or session.needs_typed_board:
        values |= {"dice_set": _("real dice") if session.needs_typed_board else _("daily")}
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
        return _("Type in the real tray, then each player's list.")
    if settings.players:
        return _(
            "{names} take turns on one board. Scoring is {scoring}.",
            names=listed(settings.players),
            scoring=scoring_name(settings.scoring.name),
        )
    if settings.is_for_hunts:
        return ngettext(
            "Find every common word of {count} or more letters. You can leave, and come back.",
            "Find every common word of {count} or more letters. You can leave, and come back.",
            settings.rules.min_length,
        )
    if settings.rivals:
        return _("You play against {names}.", names=listed(list(map(level_name, settings.rivals))))
    if compact:
        return ""
    return ngettext(
        "Then type words of {count} or more letters, along dice that touch.",
        "Then type words of {count} or more letters, along dice that touch.",
        settings.rules.min_length,
    )


def about_left_off(round: Round) -> Parts:
    """How an unfinished round or match stands."""
    if round.finished:
        return [(_("Unfinished match"), "bold"), "\n", match_report(Reckoning(round))]
    player, time_left = round.player, round.time_left
    score = f"{words_text(len(player.found))}, {points_text(player.score)}"
    facts = [
        title(round),
        turn_heading(player.name) if round.among_friends else "",
        hunt_progress(round) if round.is_hunt else score,
        "" if time_left is None else _("{time} left", time=minutes_and_seconds(time_left)),
    ]
    heading = _("Unfinished hunt") if round.is_hunt else _("Unfinished round")
    return [(heading, "bold"), "\n", "\n".join(filter(None, facts))]


def daily_remark(first_try: Round | None) -> str:
    """How today's daily stands: `not played` for None, `paused`, or its score, as in `✓ 12/80`."""
    if first_try is None or not first_try.finished:
        return _("paused") if first_try else _("not played")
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
        return _("Your first try is paused, with {time} left.", time=left)
    if next_try == "replay":
        return _("You have seen this board, so this try won't count.")
    if day < session.history.today:
        return _("A missed day, in three minutes. It adds nothing to your streak.")
    return _("The same for everybody, in three minutes. The first try counts.")


def _about_the_drill(session: Session) -> str:
    if not session.can_drill():
        return _(NOTHING_TO_DRILL)
    history = session.history
    weakness = history.weakness(history.summaries(), session.settings.language)
    if weakness is None:
        return _("Words that you missed are planted on the board.")
    # Translators: {habit} is "endings" or "anagrams".
    return _(
        "Words that you missed are planted on the board, which is rich in {habit}.",
        habit=habit_name(weakness.habit),
    )
