"""What is said about who won a round, and how a match stands."""

from boggle_tui.engine.scoring import score
from boggle_tui.play.match import Match
from boggle_tui.play.players import SOLO_NAME
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.text.formatting import listed, points_text, rounds_text
from boggle_tui.text.grades import grade_name
from boggle_tui.text.names import player_name
from boggle_tui.text.translation import _, ngettext

_MOST_LEADERS_NAMED = 3


def team_score(reckoning: Reckoning) -> str:
    """A team's result, such as `Together you found 30 of 80 points: Great`."""
    return ngettext(
        "Together you found {found} of {count} point: {grade}",
        "Together you found {found} of {count} points: {grade}",
        score(reckoning.round.answers.common),
        found=reckoning.team_points,
        grade=grade_name(reckoning.team_grade),
    )


def winning_score(reckoning: Reckoning) -> str:
    """Who won the round and with how many points, such as `Red wins with 12 points`.

    A draw names all who drew. For a team it gives the team's points and grade.
    """
    if not reckoning.round.scoring.ranks:
        return team_score(reckoning)
    names = [winner.name for winner in reckoning.winners]
    points = points_text(reckoning.standings[0].points)
    if len(names) > 1:
        return _("{names} draw, with {points} each", names=_named(names), points=points)
    if names == [SOLO_NAME]:
        return _("You win with {points}", points=points)
    return _("{name} wins with {points}", name=_named(names), points=points)


def winning_margin(reckoning: Reckoning) -> str:
    """Who won the round and by how much, such as `Red wins by 3 points`, or who drew.

    For a team it gives the team's points and grade.
    """
    if not reckoning.round.scoring.ranks:
        return team_score(reckoning)
    names = [winner.name for winner in reckoning.winners]
    if len(names) > 1:
        return _("{names} draw", names=_named(names))
    if names == [SOLO_NAME]:
        return ngettext("You win by {count} point", "You win by {count} points", reckoning.lead)
    return ngettext(
        "{name} wins by {count} point",
        "{name} wins by {count} points",
        reckoning.lead,
        name=_named(names),
    )


def refusals_note(reckoning: Reckoning) -> str:
    """A sentence on how many of a challenge code's words don't count here, or "" if all do."""
    if not (count := reckoning.refused_from_challenge):
        return ""
    return ngettext(
        "Refused {count} word of the challenge.", "Refused {count} words of the challenge.", count
    )


def match_report(reckoning: Reckoning) -> str:
    """Who leads the match after this round, and every total. For a team it is the one total.

    It is "" if the round is part of no match, or is the first of a match with no goal.
    """
    match = reckoning.match
    if match is None or (match.played == 1 and not any(match.goal)):
        return ""
    if not reckoning.round.scoring.ranks:
        points = points_text(sum(match.totals.values()))
        return _("Together, {points} in {rounds}", points=points, rounds=rounds_text(match.played))
    totals = ", ".join(f"{player_name(name)} {total}" for name, total in match.totals.items())
    return f"{match_headline(match)}: {totals}"


def match_headline(match: Match) -> str:
    """Who leads the match or has won it, without the totals."""
    leaders, (rounds, points) = match.leaders, match.goal
    if match.over and leaders == [SOLO_NAME]:
        return _("You win the match")
    if match.over:
        return _("{name} wins the match", name=_named(leaders[:1]))
    if match.at_its_goal:
        return _("Level, so a tie-break follows")
    if rounds:
        # Translators: rounds that have been played. It fills {stage} in "Red leads {stage}".
        stage = _("after {played} of {rounds}", played=match.played, rounds=rounds)
    else:
        stage = ngettext("after {count} round", "after {count} rounds", match.played)
    if points:
        # Translators: {goal} is the number of points that wins the match.
        stage = _("{stage}, playing to {goal}", stage=stage, goal=points)
    if len(leaders) > _MOST_LEADERS_NAMED:
        return ngettext(
            "{count} player is level {stage}",
            "{count} players are level {stage}",
            len(leaders),
            stage=stage,
        )
    if len(leaders) > 1:
        return _("{names} are level {stage}", names=_named(leaders), stage=stage)
    if leaders == [SOLO_NAME]:
        return _("You lead {stage}", stage=stage)
    return _("{name} leads {stage}", name=_named(leaders), stage=stage)


def next_round_name(match: Match) -> str:
    """What to call the match's next round, such as `round 2 of 3`. It is empty with no goal."""
    (rounds, points), number = match.goal, match.played + 1
    if match.at_its_goal:
        return _("tie-break")
    if rounds:
        return _("round {number} of {rounds}", number=number, rounds=rounds)
    return _("round {number}, playing to {goal}", number=number, goal=points) if points else ""


def _named(stored_names: list[str]) -> str:
    return listed(list(map(player_name, stored_names)))
