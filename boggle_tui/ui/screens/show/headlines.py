"""What the show says in its largest letters once a round has ended."""

from collections.abc import Callable

from boggle_tui.play.match import Match
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.text.formatting import points_text
from boggle_tui.text.grades import grade_name
from boggle_tui.text.names import player_name
from boggle_tui.text.translation import _
from boggle_tui.ui.screens.show.panels import NAME, Phrase
from boggle_tui.ui.screens.show.pixels import GOLD


def end_of_play(round: Round | None) -> Phrase:
    """Why play has stopped. A guest has no `round` to tell that from."""
    if round and not round.scoring.ranks and round.found_every_word:
        # Translators: in large letters, like the next few. Keep them very short.
        return Phrase(_("All found!"), GOLD)
    return Phrase(_("Time!") if round and round.out_of_time else _("Round over"), GOLD)


def outcome(reckoning: Reckoning, colour_of: Callable[[str], str]) -> Phrase:
    """The round's winner, a draw, or the team's grade."""
    if not reckoning.round.scoring.ranks:
        grade = grade_name(reckoning.team_grade)
        return Phrase(_("{grade}!", grade=grade), GOLD)
    name, *others = (winner.name for winner in reckoning.winners)
    if others:
        return Phrase(_("A draw!"), GOLD)
    sentence = _("{name} wins", name=NAME)
    return Phrase(player_name(name), colour_of(name), is_name=True, sentence=sentence)


def reveal_heading(reckoning: Reckoning, colour_of: Callable[[str], str]) -> Phrase:
    """What stands over the revealed bars: the outcome or, for a round of a match, its number.

    There is no room there to say that a winner has won only the round.
    """
    match = reckoning.match
    if match and _is_of_several_rounds(match) and reckoning.round.scoring.ranks:
        return Phrase(_("Round {played}", played=match.played), GOLD)
    return outcome(reckoning, colour_of)


def round_headlines(reckoning: Reckoning, colour_of: Callable[[str], str]) -> list[Phrase]:
    """Who won the round, which is named if it is one of several, and any tie-break to come."""
    result, match = outcome(reckoning, colour_of), reckoning.match
    if match is None or not _is_of_several_rounds(match):
        return [result]
    if result.is_name:
        # Translators: in large letters. Keep it very short.
        sentence = _("{name} wins round {number}", name=NAME, number=match.played)
        result = result._replace(sentence=sentence)
    else:
        result = Phrase(_("Round {number} is a draw", number=match.played))
    tied = match.at_its_goal and not match.over
    return [result, Phrase(_("Tie-break next!"), GOLD)] if tied else [result]


def team_totals(reckoning: Reckoning) -> list[Phrase]:
    """A team's points in the round and, after more than one, in the whole match."""
    points, match = reckoning.team_points, reckoning.match
    if match is None or match.played == 1:
        return [Phrase(points_text(points))]
    total = sum(match.totals.values())
    in_all = (
        _("Match total: {points}", points=total)
        if match.over
        else _("In all: {points}", points=total)
    )
    return [Phrase(_("This round: {points}", points=points)), Phrase(in_all, GOLD)]


def _is_of_several_rounds(match: Match) -> bool:
    return match.played > 1 or any(match.goal)
