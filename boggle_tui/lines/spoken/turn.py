"""One turn, by ear: a verdict for each word, and the time at a few marks."""

from collections.abc import Iterator
from typing import Literal

from boggle_tui.lines.dialogue import announcing, interrupting, read_line, say
from boggle_tui.lines.saving import ticking
from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.hunt import dice_news
from boggle_tui.lines.spoken.next_round import STARTS_A_ROUND, next_round_requests
from boggle_tui.lines.spoken.requests import (
    RequestHandler,
    answer,
    read_request,
    start_up_requests,
)
from boggle_tui.lines.spoken.turn_report import TIME_MARKS, TurnReport
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import split_words, until_stop
from boggle_tui.session.session import Session
from boggle_tui.session.turn import Turn, TurnView
from boggle_tui.text.formatting import listed
from boggle_tui.text.hunts import left_text
from boggle_tui.text.names import player_name
from boggle_tui.text.rounds import no_words_note, title
from boggle_tui.text.translation import _, ngettext

Ending = Literal["finished", "new", "quit"]

_ENDINGS: dict[str, Ending] = {**dict.fromkeys(STARTS_A_ROUND, "new"), "quit": "quit"}


class SpokenTurn:
    """Plays one person's turn as a conversation."""

    def __init__(
        self, session: Session, turn: Turn, round: Round, *, overtime: bool = False
    ) -> None:
        """In the `overtime` of a finished round, only the requests about the board are answered."""
        self._turn = turn
        self._report = TurnReport(turn)
        self._title = _("Overtime") if overtime else title(round).replace(" · ", ", ")
        self._waiting = turn.time_left is not None
        """Whether the clock is yet to start, because the board is still being heard."""
        self._handlers = {
            **self._report.requests(),
            "hint": RequestHandler(
                _("?hint gives a hint, and more each time."), lambda rest: self._hint()
            ),
            "pause": RequestHandler(
                _("?pause stops the clock until your next line."), lambda rest: self._pause()
            ),
        }
        ways_out = {
            "new": RequestHandler(_("?new leaves this round for a new one."), lambda rest: []),
            **next_round_requests(session),
            "quit": RequestHandler(
                _("?quit leaves, and keeps the round for next time."), lambda rest: []
            ),
            **start_up_requests(session),
        }
        if overtime:
            del self._handlers["score"]
        else:
            self._handlers |= ways_out

    def play(self) -> Ending:
        """Read out the board, answer each line of input, and return how the turn ended."""
        say(*self._introduction())
        # This saves the round, now that its board is known.
        self._turn.set_in_view(True)
        if self._waiting:
            # It stops the clock again, as a voice needs time to read the board.
            self._turn.set_in_view(False)
        try:
            ending = None
            while ending is None:
                ending = self._answer_next_line()
            return ending
        finally:
            self._turn.set_in_view(False)

    def _introduction(self) -> Iterator[str]:
        turn, view = self._turn, self._turn.view()
        others = list(map(player_name, turn.others_counts()))
        against = _("{title}, against {names}.", title=self._title, names=listed(others))
        yield against if others else f"{self._title}."
        yield self._report.rules()
        yield from phrases.board(turn.tray, turn.language.alphabet)
        if view.found:
            yield from self._report.words()
        yield from self._report.planted()
        if view.hunt:
            yield left_text(view.left_by_length)
        if view.common_words and view.hunt:
            yield _("Type words. ZZ gives up, and a question mark lists the requests.")
        elif view.common_words:
            yield _("Type words. ZZ finishes, and a question mark lists the requests.")
        else:
            yield no_words_note(has_rare_words=view.has_rare_words)
        if self._waiting:
            yield _("The clock starts with your first word, or when you press Enter.")

    def _answer_next_line(self) -> Ending | None:
        """Read one line and answer it. The result is how the turn ended, or None if it goes on."""
        turn = self._turn
        marks = {seconds: interrupting(text) for seconds, text in self._time_marks().items()}
        with announcing(marks), ticking(turn):
            line = read_line()
        if line is None:
            return "quit" if turn.paused else "finished"
        was_paused = turn.paused
        if was_paused:
            turn.toggle_pause()
            say(_("Going on. {time}", time=self._report.time()))
        if turn.time_left == 0:
            say(_("Time is up. That was too late.") if line.strip() else _("Time is up."))
            return "finished"
        if request := read_request(line):
            say(*answer(*request, self._handlers))
            return _ENDINGS.get(request[0]) if request[0] in self._handlers else None
        if self._waiting:
            self._waiting = False
            turn.set_in_view(True)
            say(_("The clock has started."))
        words, stopped = until_stop(split_words(line))
        if words and was_paused:
            say(_("That line only ended the pause, and was no guess."))
        elif words:
            before = turn.view()
            turn.submit(words)
            say(*self._report.verdicts(turn.take_replies()), *self._hunt_news(before))
        return "finished" if stopped or turn.is_over else None

    def _time_marks(self) -> dict[float, str]:
        """The coming announcements of the time left, by the seconds until each is due."""
        left = self._turn.time_left
        if left is None or self._turn.paused or self._waiting:
            return {}
        marks = {left - mark: phrases.time_left(mark) for mark in TIME_MARKS if mark < left - 1}
        return marks | {left: _("Time is up. Press Enter.")}

    def _hunt_news(self, before: TurnView) -> Iterator[str]:
        turn, view = self._turn, self._turn.view()
        if before.hunt and view.hunt and 0 < view.words_left < before.words_left:
            yield _("{number} to go.", number=view.words_left)
            yield from dice_news(turn.tray, turn.language.alphabet, before.hunt, view.hunt)

    def _hint(self) -> Iterator[str]:
        self._turn.take_hint()
        if (hint := self._turn.hint) is None or not hint.cells:
            yield _("There is nothing left to hint.")
            return
        alphabet = self._turn.language.alphabet
        if len(hint.cells) == 1:
            die = phrases.die(self._turn.tray, alphabet, hint.cells[0])
            yield _("A word starts at {die}.", die=die)
        if hint.length is not None:
            yield ngettext(
                "It has {count} letter, and begins {letters}.",
                "It has {count} letters, and begins {letters}.",
                hint.length,
                letters=", ".join(alphabet.upper(hint.letters)),
            )
        if hint.gloss:
            yield phrases.riddle(hint)

    def _pause(self) -> list[str]:
        self._turn.toggle_pause()
        return [_("Paused. Press Enter to go on.")]
