"""The lobby's lines: the choices for the next round, and a row for each player."""

from math import isqrt

from textual.content import Content

from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.players import Skill
from boggle_tui.play.scoring import CLASSIC, FRIENDLY, TOGETHER
from boggle_tui.text.formatting import minutes_and_seconds, points_text
from boggle_tui.text.names import player_name, skill_name
from boggle_tui.text.translation import N_, _, pgettext
from boggle_tui.ui.keys import key
from boggle_tui.ui.widgets.bars import key_label

CHOICE_KEYS = {
    "dice_set": key("s", "choose('dice_set')", help=N_("The size of the next round's board")),
    "timer": key("t", "choose('timer')", help=N_("The time of the next round")),
    "language": key("w", "choose('language')", help=N_("The language of the next round's words")),
    "scoring": key("c", "choose('scoring')", help=N_("The scoring: classic, friendly or together")),
}

_SCORINGS = {
    CLASSIC.name: N_("Classic scoring"),
    FRIENDLY.name: N_("Friendly scoring"),
    TOGETHER.name: N_("Together scoring"),
}


def choices_lines(room: RoomSession) -> Content:
    """The next round's size, time, language and rule, each after the key that changes it."""
    settings = room.session.settings
    side = isqrt(len(settings.dice))
    time = minutes_and_seconds(settings.rules.seconds or 0) if room.has_clock else _("No clock")
    values = {
        "dice_set": f"{side}x{side}" if settings.own_dice else settings.choices.dice_set,
        "timer": time,
        "language": settings.language.name,
        "scoring": _(_SCORINGS[settings.scoring.name]),
    }
    *board, rule = (key_label(CHOICE_KEYS[name], it) for name, it in values.items())
    return Content("  ").join(board) + "\n" + rule


def player_row(room: RoomSession, name: str, skill: Skill | None) -> Content:
    """A player's name and any level. The host also sees their colour, total and state."""
    level = f"  {skill_name(skill)}" if skill else ""
    if room.host is None:
        return Content(name + level)
    seat, total = room.host.room.seats.named(name), room.match.totals.get(name)
    is_playing = room.phase == "playing"
    states = {
        pgettext("a player who has finished", "done"): seat and seat.done and is_playing,
        pgettext("a player who is not connected", "away"): seat and not seat.connected,
        pgettext("a player who may start rounds", "starts"): seat and seat.may_start,
        pgettext("a computer player", "rival"): not seat,
    }
    remarks = ", ".join(state for state, holds in states.items() if holds)
    return Content.assemble(
        ("●" if seat else " ", room.colour_of(name)),
        f" {name if seat else player_name(name)}{level}",
        "" if total is None else f"  {points_text(total)}",
        f" ({remarks})" if remarks else "",
    )
