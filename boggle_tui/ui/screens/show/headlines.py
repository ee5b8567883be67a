"""What the show says in its largest letters once a round has ended."""

from collections.abc import Callable

from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.text.formatting import counted
from boggle_tui.text.grades import grade_name
from boggle_tui.ui.screens.show.panels import Phrase
from boggle_tui.ui.screens.show.pixels import GOLD


def end_of_play(round: Round | None) -> Phrase:
    """Why play has stopped. A guest has no `round` to tell that from."""
    if round and not round.scoring.ranks and round.found_every_word:
        return Phrase("All found!", GOLD)
    return Phrase("Time!" if round and round.out_of_time else "Round over", GOLD)


def outcome(reckoning: Reckoning, colour_of: Callable[[str], str]) -> Phrase:
    """The round's winner, a draw, or the team's grade."""
    if not reckoning.round.scoring.ranks:
        return Phrase(f"{grade_name(reckoning.team_grade)}!", GOLD)
    name, *others = (winner.name for winner in reckoning.winners)
    if others:
        return Phrase("A draw!", GOLD)
    return Phrase(name, colour_of(name), is_name=True, ending="wins")


def round_headlines(reckoning: Reckoning, colour_of: Callable[[str], str]) -> list[Phrase]:
    """Who won the round, which is named if it is one of several, and any tie-break to come."""
    result, match = outcome(reckoning, colour_of), reckoning.match
    if match is None or (match.played == 1 and not any(match.goal)):
        return [result]
    if result.is_name:
        result = result._replace(ending=f"wins round {match.played}")
    else:
        result = Phrase(f"Round {match.played} is a draw")
    tied = match.at_its_goal and not match.over
    return [result, Phrase("Tie-break next!", GOLD)] if tied else [result]


def team_totals(reckoning: Reckoning) -> list[Phrase]:
    """A team's points in the round and, after more than one, in the whole match."""
    points, match = counted(reckoning.team_points, "point"), reckoning.match
    if match is None or match.played == 1:
        return [Phrase(points)]
    label = "Match total" if match.over else "In all"
    total = Phrase(f"{label}: {sum(match.totals.values())}", GOLD)
    return [Phrase(f"This round: {reckoning.team_points}"), total]
