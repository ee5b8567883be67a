"""The results of a room's round, by ear."""

from collections.abc import Iterator, Mapping

from boggle_tui.lines.spoken.requests import RequestHandler
from boggle_tui.lines.spoken.review import SpokenReview
from boggle_tui.live.room_session import RoomSession
from boggle_tui.live.wording import lesson_sentence, ruling_text
from boggle_tui.play.awards import award
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import Standing
from boggle_tui.text.awards import kind_line
from boggle_tui.text.contests import match_headline, match_report, winning_margin
from boggle_tui.text.formatting import points_text
from boggle_tui.text.names import player_name
from boggle_tui.text.translation import _, ngettext

_LEADERS_NAMED = 3
_REQUESTS = (
    *("define", "missed", "more", "found", "incorrect", "rare", "score", "others"),
    *("board", "row", "column", "near", "share"),
)


class SpokenRoomReview(SpokenReview):
    """A guest's review. It has no coach, grade or rulings, and the host starts the next round."""

    def __init__(
        self, room: RoomSession, round: Round, earlier: "SpokenRoomReview | None" = None
    ) -> None:
        """`earlier` is the review that was last told, which a ruling may have outdated."""
        super().__init__(room.session, round)
        self.round = round
        self._ruling = room.ruling
        self._standings = list(self._standing_lines(everybody=False))
        self._handlers = {name: self._handlers[name] for name in _REQUESTS} | {
            "standings": RequestHandler(
                _("?standings reads everybody's points."),
                lambda typed: self._begin_reading(self._standing_lines(everybody=True)),
            )
        }
        self.news: list[str]
        """What the player has yet to hear of these results."""
        if earlier and earlier.round.id == round.id:
            self._unread = earlier._unread
            self.news = list(self._changes_since(earlier))
        else:
            self.news = list(self._result())

    def answer_in_room(
        self, line: str, request: tuple[str, str], others: Mapping[str, RequestHandler]
    ) -> list[str]:
        """The answer to a request about the round, or to one of the room's `others`."""
        return list(self._answer(line, *request, {**self._handlers, **others}))

    def _changes_since(self, earlier: "SpokenRoomReview") -> Iterator[str]:
        if self._ruling and self._ruling != earlier._ruling:
            yield f"{ruling_text(self._ruling)}."
        if self._standings != earlier._standings:
            yield from self._standings

    def _result(self) -> Iterator[str]:
        round = self.round
        praise = kind_line(award(round, round.me), round.language.alphabet)
        if round.skill_of(round.me) == "beginner":
            yield from [praise, *self._standings]
        else:
            yield from [*self._standings, praise]
        if lesson := lesson_sentence(round):
            yield f"{lesson}."
        yield from self._word_counts()

    def _standing_lines(self, *, everybody: bool) -> Iterator[str]:
        """Who won, the players' points and the match. A crowd is cut short unless `everybody`."""
        round, reckoning = self.round, Reckoning(self.round)
        in_full = everybody or not round.crowded
        if round.contested or not round.scoring.ranks:
            yield f"{winning_margin(reckoning)}."
        for rank, standing in enumerate(reckoning.standings):
            matters = in_full or rank < _LEADERS_NAMED or standing.player is round.me
            if everybody or (matters and round.scoring.ranks):
                yield _standing_line(reckoning, standing)
        if (report := match_report(reckoning)) and (match := reckoning.match):
            total = match.totals.get(round.me.name, 0)
            own = ngettext(
                "You have {count} point in all.", "You have {count} points in all.", total
            )
            in_brief = f"{match_headline(match)}. {own}"
            yield f"{report}." if in_full or not round.scoring.ranks else in_brief

    def _may_accept(self, word: str) -> bool:
        return False


def _standing_line(reckoning: Reckoning, standing: Standing) -> str:
    round = reckoning.round
    place, player, points = standing
    parts = [points_text(points)]
    if round.crowded and round.scoring.ranks:
        # Translators: it follows "Red: 12 points, ".
        parts.append(_("in place {place}", place=place))
    if lost := reckoning.lost_to_sharing(player):
        # Translators: it follows "Red: 12 points, ".
        parts.append(_("after losing {points} to shared words", points=lost))
    return f"{player_name(player.name)}: {', '.join(parts)}."
