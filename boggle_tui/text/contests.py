"""What is said about who won a round, and how a match stands."""

from boggle_tui.engine.scoring import score
from boggle_tui.play.match import Match
from boggle_tui.play.players import SOLO_NAME
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.text.formatting import counted, listed
from boggle_tui.text.grades import GRADE_NAMES

_MOST_LEADERS_NAMED = 3


def team_score(reckoning: Reckoning) -> str:
    """A team's result, such as `Together you found 30 of 80 points: Great`."""
    total = counted(score(reckoning.round.answers.common), "point")
    grade = GRADE_NAMES[reckoning.team_grade]
    return f"Together you found {reckoning.team_points} of {total}: {grade}"


def winning_score(reckoning: Reckoning) -> str:
    """Who won the round and with how many points, such as `Ann wins with 12 points`.

    A draw names all who drew. For a team it gives the team's points and grade.
    """
    if not reckoning.round.scoring.ranks:
        return team_score(reckoning)
    names = [winner.name for winner in reckoning.winners]
    points = counted(reckoning.standings[0].points, "point")
    if len(names) > 1:
        return f"{listed(names)} draw, with {points} each"
    return f"You win with {points}" if names == [SOLO_NAME] else f"{names[0]} wins with {points}"


def winning_margin(reckoning: Reckoning) -> str:
    """Who won the round and by how much, such as `Ann wins by 3 points`, or who drew.

    For a team it gives the team's points and grade.
    """
    if not reckoning.round.scoring.ranks:
        return team_score(reckoning)
    names = [winner.name for winner in reckoning.winners]
    lead = counted(reckoning.lead, "point")
    if len(names) > 1:
        return f"{listed(names)} draw"
    return f"You win by {lead}" if names == [SOLO_NAME] else f"{names[0]} wins by {lead}"


def refusals_note(reckoning: Reckoning) -> str:
    """A sentence on how many of a challenge code's words don't count here, or "" if all do."""
    count = reckoning.refused_from_challenge
    return f"Refused {counted(count, 'word')} of the challenge." if count else ""


def match_report(reckoning: Reckoning) -> str:
    """Who leads the match after this round, and every total. For a team it is the one total.

    It is "" if the round is part of no match, or is the first of a match with no goal.
    """
    match = reckoning.match
    if match is None or (match.played == 1 and not any(match.goal)):
        return ""
    if not reckoning.round.scoring.ranks:
        points = counted(sum(match.totals.values()), "point")
        return f"Together, {points} in {counted(match.played, 'round')}"
    totals = ", ".join(f"{name} {total}" for name, total in match.totals.items())
    return f"{match_headline(match)}: {totals}"


def match_headline(match: Match) -> str:
    """Who leads the match or has won it, without the totals."""
    leaders, (rounds, points) = match.leaders, match.goal
    if match.over:
        return "You win the match" if leaders == [SOLO_NAME] else f"{leaders[0]} wins the match"
    if match.at_its_goal:
        return "Level, so a tie-break follows"
    played = f"{match.played} of {rounds}" if rounds else counted(match.played, "round")
    stage = f"{played}, playing to {points}" if points else played
    if len(leaders) > _MOST_LEADERS_NAMED:
        return f"{len(leaders)} players are level after {stage}"
    if len(leaders) > 1:
        return f"{listed(leaders)} are level after {stage}"
    if leaders == [SOLO_NAME]:
        return f"You lead after {stage}"
    return f"{leaders[0]} leads after {stage}"


def next_round_name(match: Match) -> str:
    """What to call the match's next round, such as `round 2 of 3`. It is empty with no goal."""
    rounds, points = match.goal
    if match.at_its_goal:
        return "tie-break"
    if rounds:
        return f"round {match.played + 1} of {rounds}"
    return f"round {match.played + 1}, playing to {points}" if points else ""
