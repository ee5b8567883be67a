"""What a room's screens say of its rule, its names and its rulings."""

from boggle_tui.live.protocol import MatchSummary, Ruling
from boggle_tui.live.room import Room
from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.scoring import CLASSIC, SCORINGS
from boggle_tui.text import scoring as scoring_text
from boggle_tui.text.formatting import listed
from boggle_tui.text.rounds import with_dots

NAME_PROBLEMS = {
    "taken": "The name that you asked for is taken. R changes yours.",
    "unfit": "That name can't be shown here. R changes yours.",
}

_RULE_UNTOLD = "With up to six players, a word that two find scores for nobody."


def rule_sentence(room: RoomSession) -> str:
    """The rule of the round that is on or to come. A host of revision 1 does not name it."""
    if scoring := SCORINGS.get(room.scoring_name):
        return scoring_text.rule_sentence(scoring)
    return "" if room.scoring_name else _RULE_UNTOLD


def rule_warning(room: Room) -> str:
    """What the host should know before starting a round by the chosen rule. Usually it is empty."""
    if room.in_play:
        return ""
    old = [seat.name for seat in room.seats if seat.reckons_alone and not seat.left]
    if old and room.chosen_scoring is not CLASSIC:
        return f"This rule turns away {listed(old)}, whose release is too old for it."
    if room.match.for_next_round().played and not room.next_match.played:
        return "With this rule, the totals start again."
    return ""


def results_news(room: RoomSession) -> str:
    """The host's latest ruling, and this player's late words and refused name. It may be empty."""
    late = room.turn.too_late if room.turn and room.guest and room.guest.phase == "results" else []
    facts = room.guest.facts if room.guest else None
    return with_dots(
        _ruling(room.ruling),
        "The players changed, so the round was scored again" if facts and facts.rescored else "",
        f"Too late to count: {listed(late)}" if late else "",
        "Your name was refused: Esc, then R" if facts and facts.name_problem else "",
    )


def standing_sentence(match: MatchSummary) -> str:
    """How the match stands, for a guest who missed its latest round."""
    totals = ", ".join(f"{row.name} {row.points}" for row in match.totals)
    winner = f"{match.totals[0].name} wins the match. " if match.over and match.totals else ""
    return f"{winner}Totals after round {match.played}: {totals}."


def _ruling(ruling: Ruling | None) -> str:
    if ruling is None:
        return ""
    return f"The host {'allowed' if ruling.counts else 'struck'} {ruling.word}"
