"""A guest's whole stay in a room, as lines to be heard."""

from collections.abc import Iterator

from boggle_tui.engine import InputError
from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.requests import (
    RequestHandler,
    answer,
    read_request,
    start_up_requests,
)
from boggle_tui.lines.spoken.room.lobby import SpokenLobby
from boggle_tui.lines.spoken.room.review import SpokenRoomReview
from boggle_tui.lines.spoken.room.turn import SpokenRoomTurn
from boggle_tui.live.guest import HOST_LOST
from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.verdicts import split_words
from boggle_tui.text.contests import next_round_name
from boggle_tui.text.formatting import capitalised
from boggle_tui.text.translation import _


class SpokenGuest:
    """Tells what is new in a room that has been joined, and answers the player's lines."""

    def __init__(self, room: RoomSession) -> None:
        if room.guest is None:
            raise InputError("no room has been joined")
        self.stays = True
        """Whether the player is still in the room."""
        self._room, self._guest = room, room.guest
        self._lobby = SpokenLobby(room, room.guest)
        self._turn: SpokenRoomTurn | None = None
        self._review: SpokenRoomReview | None = None
        self._told_link = ""
        self._told_scene = ""

    def news(self) -> Iterator[str]:
        """The lines that tell what has happened since this was last called."""
        yield from self._link_news()
        yield from self._lobby.news()
        yield from self._turn_news()
        yield from self._scene_news()
        yield from self._results_news()
        if self._guest.ended not in ("", HOST_LOST):
            self.stays = False

    def answer(self, line: str | None) -> list[str]:
        """Act on a line of input, or on the end of input, and return what to say."""
        turn = self._turn if self._in_play else None
        if line is None:
            return turn.finish() if turn and not self._guest.done else self._leave()
        request = read_request(line)
        if request is None:
            return turn.guess(line) if turn else [self._no_guess(line)]
        handlers = self._requests()
        if self._review and not turn:
            return self._review.answer_in_room(line, request, handlers)
        return answer(*request, (turn.requests() if turn else {}) | handlers)

    @property
    def _in_play(self) -> bool:
        return self._room.scene in ("typing", "watching")

    def _requests(self) -> dict[str, RequestHandler]:
        """The requests that can be made at any time."""
        return {
            **self._lobby.requests(),
            "quit": RequestHandler(_("?quit leaves the room."), lambda typed: self._leave()),
            **start_up_requests(self._room.session),
        }

    def _leave(self) -> list[str]:
        self.stays = False
        return [
            _("You have left. Join as {name} again to have your seat back.", name=self._guest.name)
        ]

    def _no_guess(self, line: str) -> str:
        """The answer to a line that is no request, while no round is on."""
        waiting = self._what_comes_next()
        refusal = _("No round is on, so that was no guess.")
        return f"{refusal} {waiting}" if split_words(line) else waiting

    def _what_comes_next(self) -> str:
        room = self._room
        if room.revealing:
            return _("The big screen is revealing the results. You will hear them next.")
        if room.scene == "countdown":
            name, time = capitalised(next_round_name(room.match)), phrases.duration(room.time_left)
            if name:
                # Translators: the round is such as "Round 2 of 3", and the time "3 seconds".
                return _("Get ready. {round} starts in {time}.", round=name, time=time)
            return _("Get ready. The round starts in {time}.", time=time)
        if room.may_start:
            return _("?start starts a round.")
        return _("Wait for the host to start a round.")

    def _link_news(self) -> Iterator[str]:
        guest = self._guest
        if guest.connected:
            link = ""
        elif guest.ended == HOST_LOST:
            link = self._room.connection_notice + " " + _("Still trying. ?quit leaves.")
        elif guest.ended:
            link = self._room.connection_notice
        else:
            link = _("The link to the host is lost. Reconnecting.")
        if link != self._told_link:
            self._told_link = link
            yield link or _("Connected again.")

    def _turn_news(self) -> Iterator[str]:
        turn = self._room.turn
        if turn and self._in_play and (self._turn is None or self._turn.turn is not turn):
            self._turn = SpokenRoomTurn(self._room, self._guest, turn)
            yield from self._turn.introduction()
        if self._turn:
            yield from self._turn.news()

    def _scene_news(self) -> Iterator[str]:
        scene = "reveal" if self._room.revealing else self._room.scene
        if scene == self._told_scene or not self._guest.connected:
            return
        self._told_scene = scene
        if scene == "lobby":
            yield self._what_comes_next() + " " + _("A question mark lists the requests.")
        elif scene in ("countdown", "reveal"):
            yield self._what_comes_next()

    def _results_news(self) -> Iterator[str]:
        room, round = self._room, self._room.results
        if round is None or self._in_play:
            self._review = None
        elif room.scene == "results":
            earlier = self._review
            if earlier is None or earlier.round is not round:
                self._review = SpokenRoomReview(room, round, earlier)
                yield from self._review.news
                is_new = earlier is None or earlier.round.id != round.id
                if is_new and self._guest.connected:
                    yield _(
                        "?WORD explains any word, and a question mark lists the other requests."
                    )
                    yield self._what_comes_next()
