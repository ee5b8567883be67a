"""What a room's screens say of its rule, its names and its rulings."""

from boggle_tui.live.guest import Guest
from boggle_tui.live.host import Host
from boggle_tui.live.room import Room
from boggle_tui.live.room_session import RoomSession
from boggle_tui.live.wording import level_sentence, ruling_text, standing_sentence
from boggle_tui.play.scoring import CLASSIC, FRIENDLY, SCORINGS
from boggle_tui.text import scoring as scoring_text
from boggle_tui.text.formatting import listed, shortened
from boggle_tui.text.rounds import with_dots
from boggle_tui.text.translation import N_, _, ngettext

_LONGEST_LIST = 160
_NAME_PROBLEMS = {
    "taken": N_("The name that you asked for is taken. R changes yours."),
    "unfit": N_("That name can't be shown here. R changes yours."),
}


def invitation(host: Host, *, has_code: bool) -> str:
    """What the lobby says above the room's address. `has_code` is whether its QR code shows."""
    if host.locked:
        return _("The room is locked.")
    if has_code:
        return _("Scan the code, or open this address in a browser, or with boggle-tui join:")
    return _("Open this address in a browser, or with boggle-tui join:")


def connection_advice(host: Host) -> str:
    if host.endpoint.has_other_addresses:
        return _("Can't connect? Press A for another address, or check the firewall.")
    if host.endpoint.reachable_by_others:
        return _(
            "Can't connect? Check the firewall. If the Wi-Fi keeps guests apart, use a hotspot."
        )
    return _("Only this computer can join. For others, connect to a network, or see --bind.")


def lobby_news(room: RoomSession, guest: Guest) -> str:
    """What a guest waits for in the lobby, then any level and any totals that they missed."""
    facts = guest.facts
    problem = _(_NAME_PROBLEMS.get(facts.name_problem, "")) if facts else ""
    coming = _("Enter starts the round.") if room.may_start else _("The host will start the round.")
    lines = [room.connection_notice or problem or coming]
    if room.revealing:
        lines = [_("The round is over.") + " " + _("Look at the big screen!")]
    elif facts and facts.scoring == FRIENDLY.name:
        lines.append(level_sentence(facts.skill))
    if facts and facts.standing:
        lines.append(standing_sentence(facts.standing, room.scoring_name))
    return "\n".join(lines)


def rule_sentence(room: RoomSession) -> str:
    """A sentence on the scoring of the round that is on or to come, or "" for an unknown rule."""
    if scoring := SCORINGS.get(room.scoring_name):
        return scoring_text.rule_sentence(scoring)
    if room.scoring_name:
        return ""
    # A host of the protocol's first revision names no rule, as it has only this one.
    return _("With up to six players, a word that two find scores for nobody.")


def lesson_note(room: RoomSession) -> str:
    """What the host is told of a teacher's lesson. The words are named until somebody joins."""
    if (lesson := room.lesson) is None:
        return ""
    words, count = shortened(", ".join(lesson.words.values()), _LONGEST_LIST), len(lesson.words)
    hidden = ngettext("{count} word to hide", "{count} words to hide", count) if count else ""
    named = hidden if room.guest_names or not count else f"{hidden}: {words}"
    # Translators: boards for young children.
    return with_dots(_("Easy boards") if lesson.easy else "", named)


def lesson_doubts(room: RoomSession) -> str:
    """Until somebody joins, the warnings about a teacher's list, each on a new line."""
    notes = () if room.guest_names else room.lesson_notes
    return shortened("".join(f"\n{note}" for note in notes), _LONGEST_LIST)


def rule_warning(room: Room) -> str:
    """What the host should know before starting a round by the chosen rule. Usually it is empty."""
    if room.in_play:
        return ""
    old = [seat.name for seat in room.seats if seat.is_old_terminal and not seat.left]
    if old and room.chosen_scoring is not CLASSIC:
        return _(
            "This rule turns away {names}, whose release is too old for it.", names=listed(old)
        )
    if room.match.for_next_round().played and not room.next_match.played:
        return _("With this rule, the totals start again.")
    return ""


def results_news(room: RoomSession) -> str:
    """The host's latest ruling, and this player's late words and refused name. It may be empty."""
    guest = room.guest
    late = room.turn.too_late if room.turn and guest and guest.phase == "results" else []
    facts = guest.facts if guest else None
    return with_dots(
        ruling_text(room.ruling) if room.ruling else "",
        _("The players changed, so the round was scored again") if facts and facts.rescored else "",
        _("Too late to count: {words}", words=listed(late)) if late else "",
        _("Your name was refused: Esc, then R") if facts and facts.name_problem else "",
    )
