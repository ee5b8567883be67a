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
from boggle_tui.text.translation import _, ngettext


class SpokenRoomTurn:
    """Reads out one round's board, passes on the player's words, and tells what comes of them."""

    def __init__(self, room: RoomSession, guest: Guest, turn: GuestTurn) -> None:
        self.turn = turn
        self._room, self._guest = room, guest
        self._report = TurnReport(turn)
        self._told_paused = False
        left = turn.time_left
        self._marks = [*(mark for mark in TIME_MARKS if left and mark < left - 1), 0]
        """The seconds left at which the time has yet to be told."""
        self._known_finds = set(self._others_finds())
        self._tells_finds = True

    def requests(self) -> dict[str, RequestHandler]:
        for_a_team = {
            "team": RequestHandler(
                _("?team reads everybody's words."), lambda typed: self._team_words()
            ),
            "quiet": RequestHandler(
                _("?quiet stops or resumes the news of the others' words."),
                lambda typed: self._toggle_finds(),
            ),
        }
        return self._report.requests() | (for_a_team if self.turn.team else {})

    def introduction(self) -> Iterator[str]:
        """The board, which comes first because the room's clock is already running."""
        yield from phrases.board(self.turn.tray, self.turn.language.alphabet)
        if language := language_note(self.turn.language):
            yield _("The words are in {language}.", language=language)
        yield self._report.rules()
        if self.turn.view().found:
            yield from self._report.words()
        yield _("Type words. ZZ finishes, and a question mark lists the requests.")

    def news(self) -> Iterator[str]:
        """The lines to say about what has happened since the last call.

        They tell of verdicts, a team's finds, a pause or its end, the time left at a few marks, and
        the end of the round.
        """
        turn = self.turn
        if replies := turn.take_replies():
            yield from self._report.verdicts(replies)
        if self._room.phase not in ("playing", "grace"):
            return
        yield from self._new_finds()
        if turn.paused != self._told_paused and not turn.is_over:
            self._told_paused = turn.paused
            going_on = _("Going on.") + " " + self._report.time()
            yield _("The host has paused the round.") if turn.paused else going_on
        left = turn.time_left
        if left is not None and (passed := [mark for mark in self._marks if left <= mark]):
            self._marks = self._marks[len(passed) :]
            yield phrases.time_left(passed[-1]) if passed[-1] else _("The round is over.")

    def guess(self, line: str) -> list[str]:
        """Send the line's words to the host, and return anything that can be said at once."""
        words, stopped = until_stop(split_words(line))
        said = self._send(words) if words else []
        return [*said, *self.finish()] if stopped else said

    def finish(self) -> list[str]:
        self._room.set_done(True)
        return [_("You have finished. The results come when the round ends. A word plays on.")]

    def _others_finds(self) -> dict[str, str]:
        """In a team, each word that somebody else has found, as it is spelled, with their name."""
        words = team.words if (team := self.turn.team) else {}
        return {word: finder for word, finder in words.items() if finder != self._guest.name}

    def _new_finds(self) -> Iterator[str]:
        finds = self._others_finds()
        new = [
            _("{name} found {word}", name=who, word=word)
            for word, who in finds.items()
            if word not in self._known_finds
        ]
        self._known_finds.update(finds)
        if self._tells_finds:
            yield from phrases.in_lines(new)

    def _team_words(self) -> list[str]:
        words = list(team.words) if (team := self.turn.team) else []
        count = ngettext(
            "Together you have {count} word.", "Together you have {count} words.", len(words)
        )
        return [count, *phrases.in_lines(words)]

    def _toggle_finds(self) -> list[str]:
        self._tells_finds = not self._tells_finds
        if self._tells_finds:
            return [_("You will hear the others' words again.")]
        return [_("You won't hear the others' words in this round. ?team reads them.")]

    def _send(self, words: list[str]) -> list[str]:
        if self.turn.paused:
            return [_("The round is paused, so that was no guess.")]
        if self._guest.done:
            self._room.set_done(False)
        self.turn.submit(words)
        return [] if self._guest.connected else [_("Kept, to be judged when the link is back.")]
