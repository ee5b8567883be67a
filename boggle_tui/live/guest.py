"""A terminal's seat in somebody's room. It reconnects by itself when its link drops."""

import asyncio
import hashlib
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from websockets.asyncio.client import ClientConnection

from boggle_tui.language.model import Language
from boggle_tui.live.addresses import Invitation, read_invitation
from boggle_tui.live.client import LINK_FAILURES, connect_to_host, joining_error, receive, send
from boggle_tui.live.guest_turn import GuestTurn
from boggle_tui.live.limits import Limits
from boggle_tui.live.protocol import (
    REVISION,
    VERSION,
    BoardFacts,
    ChooseSkill,
    Finish,
    FromHost,
    Guess,
    Hello,
    Judged,
    Phase,
    Refusal,
    RefusedError,
    Rename,
    RoomFacts,
    Roster,
    Start,
    State,
    TeamProgress,
    Tick,
    from_host,
    match_at,
    require,
    require_names,
)
from boggle_tui.live.record import recorded_round
from boggle_tui.play.clock import Now
from boggle_tui.play.match import Match
from boggle_tui.play.players import Skill, tidy_name
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Reply, Verdict, tidy

HOST_LOST = "the host can't be reached"
NEW_ROOM = "the host has opened a new room: join it at its new address"

_MOST_COUNTS = 10


class Guest:
    """This terminal's seat in a room. `on_change` is called after every message from the host."""

    def __init__(
        self,
        *,
        on_change: Callable[[], object] = lambda: None,
        collection: Callable[[Language], Collection[str]] | None = None,
        limits: Limits | None = None,
        now: Now = time.monotonic,
    ) -> None:
        """`collection` returns the words that the player has ever found in a language."""
        self.on_change = on_change
        self.name = ""
        """This guest's name, which the host may have changed to make it unique."""
        self.names: list[str] = []
        self.phase: Phase = "lobby"
        self.match = Match({})
        """The match before the round that is on or to come. It has no totals."""
        self.turn: GuestTurn | None = None
        """This guest's turn in the latest round whose tray has come."""
        self.ended = ""
        """Why the room is over for this guest. A lost host may yet come back, which clears it."""
        self.facts: RoomFacts | None = None
        """What revision 2 adds to the host's latest state. An older host sends none."""
        self.token = ""
        self._collection = collection
        self._limits = limits or Limits()
        self._now = now
        self._code = ""
        self._finish: Finish | None = None
        """What the player last said about finishing, which is sent again after a dropped link."""
        self._connection: ClientConnection | None = None
        self._listener: asyncio.Task[None] | None = None
        self._phase_ends = now()
        self._turn_round = 0
        """The number of the round that `turn` belongs to."""
        self._latest_round = 0
        """The number of the room's latest round, in which this guest may have had no turn."""
        self._last_number = 0
        """The number of the last guess."""
        self._unjudged: dict[int, Guess] = {}
        self._results: Round | None = None

    @property
    def connected(self) -> bool:
        return self._connection is not None

    @property
    def done(self) -> bool:
        """Whether this player has told the host that they have finished the round."""
        return bool(self._finish and self._finish.done)

    @property
    def time_left(self) -> float:
        """The seconds left of the countdown or of the round, and otherwise 0."""
        if self.turn and self.phase == "playing":
            return self.turn.seconds_left
        running = self.phase == "countdown"
        return max(self._phase_ends - self._now(), 0.0) if running else 0.0

    def results(self) -> Round | None:
        """The latest round as a finished `Round`, or None if this guest has seen no tray.

        Until the host sends the results, it has this guest's words alone. A ruling makes another
        `Round` with the same id.
        """
        if self._results or self.turn is None:
            return self._results
        return self.turn.round_without_host(guess.word for guess in self._unjudged.values())

    async def join(self, address: str, name: str, token: str = "") -> None:
        """Take a seat in the room at that address, or the token's. Raises `InputError` if not."""
        invitation = read_invitation(address)
        self.name, self._code = tidy_name(name), invitation.code.lower()
        self.token = token
        try:
            await self._connect(invitation)
        except (RefusedError, *LINK_FAILURES) as error:
            raise joining_error(error, invitation.place) from None
        self._listener = asyncio.create_task(self._stay_connected(invitation))

    def ask_for_name(self, name: str) -> None:
        """Ask for another name. If the host refuses it, `facts` will say why."""
        self._request(Rename(name))

    def choose_skill(self, skill: Skill) -> None:
        """Ask for that level in friendly scoring. During a round nothing changes."""
        self._request(ChooseSkill(skill))

    def ask_to_start(self) -> None:
        """Ask for the next round, which starts if the host has handed this guest Start."""
        self._request(Start(self._latest_round))

    def set_done(self, done: bool) -> None:
        """Tell the host that this player has finished the round, or plays on after all."""
        if self.facts and self.phase == "playing":
            self._finish = Finish(self._turn_round, done)
            self._request(self._finish)

    async def close(self) -> None:
        """Give up the seat. Its words and total wait for whoever next joins under its name."""
        connection, self._connection = self._connection, None
        if self._listener:
            self._listener.cancel()
            await asyncio.wait([self._listener])
        if connection:
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(connection.close(), self._limits.closing)
            connection.transport.abort()

    async def _connect(self, invitation: Invitation) -> None:
        connection = await connect_to_host(invitation, self._limits)
        hello = Hello(
            version=VERSION,
            code=invitation.code,
            name=self.name,
            token=self.token,
            wants="record",
            revision=REVISION,
        )
        try:
            send(connection, hello)
            state = from_host(await receive(connection, self._limits.hello))
            require(isinstance(state, State))
            self._take(state)
        except BaseException:
            connection.transport.abort()
            raise
        self._connection, self.ended = connection, ""
        for guess in self._unjudged.values():
            send(connection, guess)
        if self._finish:
            send(connection, self._finish)
        self.on_change()

    async def _stay_connected(self, invitation: Invitation) -> None:
        try:
            while self._connection:
                await self._listen(self._connection)
                self._disconnect()
                self.on_change()
                await self._reconnect(invitation)
        except RefusedError as error:
            self._disconnect()
            # The code was right until now, so the host has opened another room.
            moved_on = error.refusal is Refusal.WRONG_CODE
            self.ended = NEW_ROOM if moved_on else error.refusal.cause
        self.on_change()

    async def _listen(self, connection: ClientConnection) -> None:
        """Handle the host's messages until the link drops or falls silent."""
        with suppress(*LINK_FAILURES):
            while True:
                message = from_host(await receive(connection, self._limits.silence))
                self._take(message)
                self.on_change()
                # What has already arrived comes without a pause, and the screen needs its turn.
                await asyncio.sleep(0)

    async def _reconnect(self, invitation: Invitation) -> None:
        """Connect again, however long it takes, as a host that has crashed may be restarted."""
        lost_at = time.monotonic() + self._limits.outage
        while not self._connection:
            await asyncio.sleep(self._limits.retry)
            if not self.ended and time.monotonic() > lost_at:
                self.ended = HOST_LOST
                self.on_change()
            with suppress(*LINK_FAILURES):
                await self._connect(invitation)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.transport.abort()
        self._connection = None

    def _request(self, message: Rename | ChooseSkill | Start | Finish) -> None:
        """Send a message of revision 2, if the host is there and knows it."""
        if self.facts and self._connection:
            send(self._connection, message)

    def _send_guess(self, word: str) -> None:
        self._last_number += 1
        guess = Guess(round=self._turn_round, number=self._last_number, word=word)
        self._unjudged[self._last_number] = guess
        if self._connection:
            send(self._connection, guess)

    def _take(self, message: FromHost) -> None:
        if isinstance(message, State):
            self._take_state(message)
        elif isinstance(message, Judged):
            self._take_verdict(message)
        elif isinstance(message, Tick):
            self._take_time(message.left, message.counts)
        elif isinstance(message, Roster):
            self._take_names(message.names)
        elif isinstance(message, TeamProgress) and self.turn:
            self.turn.add_team_words(message)

    def _take_verdict(self, judged: Judged) -> None:
        if self._unjudged.pop(judged.number, None) and self.turn:
            self.turn.add_replies([self.turn.add_word(judged.entry)])

    def _take_time(self, left: int, counts: dict[str, int]) -> None:
        require_names(*counts)
        require(len(counts) <= _MOST_COUNTS)
        self._phase_ends = self._now() + left / 1000
        if self.turn:
            self.turn.set_time(left / 1000 if self.phase == "playing" else 0, counts)

    def _take_names(self, names: list[str]) -> None:
        require_names(*names)
        require(len(names) <= 10 * self._limits.seats)
        self.names = names

    def _take_state(self, state: State) -> None:
        require_names(state.name)
        require((state.board is None) == (state.phase in ("lobby", "countdown")))
        require((state.record is not None) == (state.phase == "results"))
        self.name, self.token, self.facts = state.name, state.token, state.room or None
        self._latest_round = state.round
        self._take_names(state.names)
        verdicts = self._take_turn(state, state.board) if state.board else {}
        self.phase, self.match = state.phase, match_at(state.match, {})
        self._take_time(state.left, state.counts)
        if self.facts and self.facts.done and self._finish is None:
            # This terminal was started again, and shows the dice, so its player plays on.
            self._finish = Finish(state.round, done=False)
        self._take_acknowledgement(state.acknowledged, verdicts)

    def _take_turn(self, state: State, board: BoardFacts) -> dict[str, Verdict]:
        """Start a turn or bring it up to date, and return the verdicts on this guest's words."""
        if self.turn is None or state.round != self._turn_round:
            id = self._round_id(state)
            self.turn = GuestTurn(
                board, self.facts, self.name, id, self._send_guess, self._collection, self._now
            )
            self._turn_round = state.round
            self._unjudged = {}
            self._results = self._finish = None
        self.turn.seat_name = self.name
        self.turn.paused = bool(self.facts and self.facts.paused)
        self.turn.set_team(self.facts.team if self.facts else None)
        verdicts = self.turn.set_words(state.words)
        if state.record:
            self._results = recorded_round(self.turn.own_round(), state.record)
        return verdicts

    def _take_acknowledgement(self, last_judged: int, verdicts: dict[str, Verdict]) -> None:
        """Reply to the guesses whose verdicts were lost, as the link dropped just then."""
        self._last_number = max(self._last_number, last_judged)
        judged = [number for number in self._unjudged if number <= last_judged]
        typed = [self._unjudged.pop(number).word for number in judged]
        if self.turn:
            words = [tidy(text, self.turn.language.alphabet) for text in typed]
            self.turn.add_replies(Reply(word, verdicts[word]) for word in words if word in verdicts)

    def _round_id(self, state: State) -> str:
        """The round's id in the history, which is the same for a guest who quits and comes back.

        It is a digest, so that no host can write over any other round.
        """
        turn = state.room.turn if state.room else (state.round, state.board, self.name.casefold())
        return hashlib.sha256(repr((self._code, turn)).encode()).hexdigest()[:16]
