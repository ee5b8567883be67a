"""A guest's turn in a room, by ear. Its verdicts and its clock come from the host."""

from collections.abc import Iterator

from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.requests import RequestHandler
from boggle_tui.lines.spoken.turn_report import TIME_MARKS, TurnReport
from boggle_tui.live.guest import Guest
from boggle_tui.live.guest_turn import GuestTurn
from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.verdicts import split_words, until_stop
from boggle_tui.text.rounds import language_note


class SpokenRoomTurn:
    """Reads out one round's board, passes on the player's words, and tells what comes of them."""

    def __init__(self, room: RoomSession, guest: Guest, turn: GuestTurn) -> None:
        self.turn = turn
        self._room, self._guest = room, guest
        self._report = TurnReport(turn)
        self._told_paused = False
        left = turn.time_left
        self._marks = [] if left is None else [it for it in (*TIME_MARKS, 0) if it < left - 1]
        """The seconds left at which the time has yet to be told."""

    def requests(self) -> dict[str, RequestHandler]:
        return self._report.requests()

    def introduction(self) -> Iterator[str]:
        """The board, which comes first because the room's clock is already running."""
        yield from phrases.board(self.turn.tray)
        if language := language_note(self.turn.language):
            yield f"The words are in {language}."
        yield self._report.rules()
        yield from self._report.words() if self.turn.view().found else ()
        yield "Type words. ZZ finishes, and a question mark lists the requests."

    def news(self) -> Iterator[str]:
        """The verdicts that have arrived, a pause or its end, and the time at a few marks."""
        turn = self.turn
        if replies := turn.take_replies():
            yield from self._report.verdicts(replies)
        if self._room.phase not in ("playing", "grace"):
            return
        if turn.paused != self._told_paused and not turn.is_over:
            self._told_paused = turn.paused
            going_on = f"Going on. {self._report.time()}"
            yield "The host has paused the round." if turn.paused else going_on
        left = turn.time_left
        if left is not None and (passed := [mark for mark in self._marks if left <= mark]):
            self._marks = self._marks[len(passed) :]
            yield f"{phrases.duration(passed[-1])} left." if passed[-1] else "The round is over."

    def guess(self, line: str) -> list[str]:
        """Send the line's words to the host, and return anything that can be said at once."""
        words, stopped = until_stop(split_words(line))
        said = self._send(words) if words else []
        return said + self.finish() if stopped else said

    def finish(self) -> list[str]:
        self._room.set_done(True)
        return ["You have finished. The results come when the round ends. A word plays on."]

    def _send(self, words: list[str]) -> list[str]:
        if self.turn.paused:
            return ["The round is paused, so that was no guess."]
        if self._guest.done:
            self._room.set_done(False)
        self.turn.submit(words)
        return [] if self._guest.connected else ["Kept, to be judged when the link is back."]
