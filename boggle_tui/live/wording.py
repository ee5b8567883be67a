"""What both the screens and the spoken game say of a room, in this terminal's language."""

from boggle_tui.live.guest import HOST_LOST, NEW_ROOM
from boggle_tui.live.protocol import MatchSummary, Refusal, Ruling
from boggle_tui.play.players import Skill
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import TOGETHER
from boggle_tui.text.names import player_name, skill_name
from boggle_tui.text.scoring import skill_rule
from boggle_tui.text.translation import N_, _

_ENDINGS = {
    HOST_LOST: N_("The host can't be reached."),
    NEW_ROOM: N_("The host has opened a new room: join it at its new address."),
    Refusal.WRONG_VERSION.cause: N_("The host runs another version of boggle-tui."),
    Refusal.FULL.cause: N_("The room is full."),
    Refusal.REMOVED.cause: N_("The host removed you from the room."),
    Refusal.REPLACED.cause: N_("Your seat was taken over from another window."),
    Refusal.CLOSED.cause: N_("The host closed the room."),
    Refusal.LOCKED.cause: N_("The room is locked."),
    Refusal.MALFORMED.cause: N_("A message could not be read."),
}


def ending_sentence(ended: str) -> str:
    """Why the room is over for a guest, given its `Guest.ended`."""
    return _(_ENDINGS[ended])


def level_sentence(skill: Skill) -> str:
    return _("Your level is {level}: {rule}.", level=skill_name(skill), rule=skill_rule(skill))


def ruling_text(ruling: Ruling) -> str:
    if ruling.counts:
        return _("The host allowed {word}", word=ruling.word)
    return _("The host struck {word}", word=ruling.word)


def lesson_sentence(round: Round) -> str:
    """How many players found each of the teacher's words, or "" if the board had none."""
    finds = ", ".join(f"{round.spelled(it)} {count}" for it, count in round.lesson_finds.items())
    heading = _("The week's words, and how many found each")
    return f"{heading}: {finds}" if finds else ""


def standing_sentence(match: MatchSummary, scoring: str, most_named: int | None = None) -> str:
    """How a match of that rule stands, for a guest who missed its latest round."""
    rows = match.totals[:most_named]
    totals = ", ".join(f"{player_name(row.name)} {row.points}" for row in rows)
    sentence = _("Totals after round {number}: {totals}.", number=match.played, totals=totals)
    if match.over and rows and scoring != TOGETHER.name:
        winner = _("{name} wins the match", name=player_name(rows[0].name))
        return f"{winner}. {sentence}"
    return sentence
