"""The one list of a room that plays together, as guests are sent it and as screens show it."""

from collections.abc import Mapping
from typing import NamedTuple

from boggle_tui.engine.scoring import points, score
from boggle_tui.live.protocol import TeamProgress, TeamWord
from boggle_tui.live.record import in_the_spelling_of
from boggle_tui.play.grades import Grade, grade_for, next_grade
from boggle_tui.play.hunt import HuntView, hunt_view
from boggle_tui.play.players import Player
from boggle_tui.play.round import Round


class TeamView(NamedTuple):
    """How a team stands. It holds no word that is yet to be found, and no offensive one."""

    words: dict[str, str]
    """Each word as it is spelled, with its finder's name, the latest last."""
    points: int
    """The points from common words."""
    total: int
    hunt: HuntView

    @property
    def grade(self) -> Grade:
        return grade_for(self.points, self.total)

    @property
    def next_grade(self) -> tuple[Grade, int] | None:
        """The next grade and the further points that it takes, or None at the top."""
        return next_grade(self.points, self.total)


def team_view(round: Round, finds: Mapping[str, Player]) -> TeamView:
    """The view of the round's team, which lists those finds."""
    words = {
        in_the_spelling_of(finder, round).spelled(word): finder.name
        for word, finder in finds.items()
    }
    total = score(round.answers.common)
    return TeamView(words, total - score(round.unfound), total, hunt_view(round))


def team_progress(round: Round, finds: Mapping[str, Player]) -> TeamProgress:
    """The message with the team's figures and those finds."""
    view = team_view(round, {})
    coming, needed = view.next_grade or (view.grade, 0)
    return TeamProgress(
        words=[
            TeamWord(
                word=word,
                spelled=in_the_spelling_of(finder, round).spelled(word),
                finder=finder.name,
                points=points(word),
                bonus=word not in round.answers.common,
            )
            for word, finder in finds.items()
        ],
        points=view.points,
        total=view.total,
        grade=grade_name(view.grade),
        next_grade=grade_name(coming),
        needed=needed,
        spent=list(view.hunt.spent),
        starts=list(view.hunt.starts),
    )


def grade_name(grade: Grade) -> str:
    """The grade as the protocol names it, such as `warming up`."""
    return grade.name.lower().replace("_", " ")
