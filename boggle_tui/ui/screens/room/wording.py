"""What a room's screens say of its rule, its names and its rulings."""

from boggle_tui.live.protocol import MatchSummary, Ruling
from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.scoring import CLASSIC, LARGE_ROOM
from boggle_tui.text.formatting import listed
from boggle_tui.text.rounds import with_dots

NAME_PROBLEMS = {
    "taken": "The name that you asked for is taken. R changes yours.",
    "unfit": "That name can't be shown here. R changes yours.",
}

_RULES = {
    CLASSIC.name: "A word that two players find scores for neither.",
    LARGE_ROOM.name: "Every word scores, however many find it.",
    "": "With up to six players, a word that two find scores for neither.",
}


def rule_sentence(room: RoomSession) -> str:
    return _RULES.get(room.scoring_name, "")


def results_news(room: RoomSession) -> str:
    """The host's latest ruling, and this player's late words and refused name. It may be empty."""
    late = room.turn.too_late if room.turn and room.guest and room.guest.phase == "results" else []
    facts = room.guest.facts if room.guest else None
    return with_dots(
        _ruling(room.ruling),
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
