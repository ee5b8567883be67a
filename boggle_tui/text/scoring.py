"""What is said about the rules of scoring, and the players' levels."""

from boggle_tui.play.players import Skill
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import CLASSIC, FRIENDLY, LARGE_ROOM, TOGETHER, Scoring

SKILL_RULES: dict[Skill, str] = {
    "beginner": "points count double",
    "regular": "the usual rules",
    "expert": "words need one letter more",
}

_RULES = {
    CLASSIC.name: "A word that two players find scores for nobody.",
    LARGE_ROOM.name: "Every word scores, even if others find it too.",
    FRIENDLY.name: "Every word scores: double for a Beginner, while an Expert needs longer words.",
    TOGETHER.name: "Everybody works on one list, and each word counts once for all.",
}


def rule_sentence(scoring: Scoring) -> str:
    """The rule in one sentence."""
    return _RULES.get(scoring.name, "")


def level_sentences(round: Round) -> str:
    """A sentence on the round's scoring, then the current player's level, as in `Ann: Expert.`"""
    level = f"{round.player.name}: {round.skill_of(round.player).title()}."
    return f"{rule_sentence(round.scoring)} {level}"
