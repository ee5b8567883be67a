"""What is said about the rules of scoring, and the players' levels."""

from boggle_tui.play.players import Skill
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import CLASSIC, FRIENDLY, LARGE_ROOM, TOGETHER, Scoring
from boggle_tui.text.names import player_name, skill_name
from boggle_tui.text.translation import N_, _

_SKILL_RULES: dict[Skill, str] = {
    "beginner": N_("points count double"),
    "regular": N_("the usual rules"),
    "expert": N_("words need one letter more"),
}

_RULES = {
    CLASSIC.name: N_("A word that two players find scores for nobody."),
    LARGE_ROOM.name: N_("Every word scores, even if others find it too."),
    FRIENDLY.name: N_(
        "Every word scores: double for a Beginner, while an Expert needs longer words."
    ),
    TOGETHER.name: N_("Everybody works on one list, and each word counts once for all."),
}


def rule_sentence(scoring: Scoring) -> str:
    """The rule in one sentence."""
    return _(_RULES.get(scoring.name, ""))


def skill_rule(skill: Skill) -> str:
    """What the level changes, in a few words."""
    return _(_SKILL_RULES[skill])


def level_sentences(round: Round) -> str:
    """A sentence on the round's scoring, then the current player's level, as in `Red: Expert.`"""
    level = f"{player_name(round.player.name)}: {skill_name(round.skill_of(round.player))}."
    return f"{rule_sentence(round.scoring)} {level}"
