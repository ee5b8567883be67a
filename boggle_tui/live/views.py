"""What a seat may be told of the room. No answer is in it until the round is finished."""

from collections import Counter
from functools import cache, cached_property
from itertools import chain

from boggle_tui.engine.errors import printable
from boggle_tui.engine.scoring import LONGEST_GROUP, score
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.live.protocol import (
    BoardFacts,
    JudgedWord,
    Meaning,
    RoomFacts,
    Roster,
    Ruling,
    State,
    TeamProgress,
    Tick,
    Wants,
    milliseconds,
    progress_of,
)
from boggle_tui.live.record import RecordBuilder, in_the_spelling_of
from boggle_tui.live.room import Room, is_classic, longest_time
from boggle_tui.live.seats import Seat
from boggle_tui.live.summary import PageResultsBuilder
from boggle_tui.live.team import team_progress
from boggle_tui.play.match import Match
from boggle_tui.play.players import Player, Skill
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round, length_group
from boggle_tui.play.verdicts import Reply, Verdict

_COUNTS_SENT = 5
# The Latin, Greek and Cyrillic letters that an alphabet may write another way, and Turkish I.
_FOLDABLE = "I" + "".join(map(chr, chain(range(0xDF, 0x180), range(0x390, 0x3CF), [0x451])))


class Views:
    """Makes each seat's `State` message, and caches the parts that all seats share.

    Make another when the phase, a ruling or the list of players changes.
    """

    def __init__(self, room: Room) -> None:
        self._room = room
        self._boards: dict[Skill, BoardFacts] = {}

    def state(self, seat: Seat, wants: Wants) -> State:
        """The room as that seat may know it, with any results in the form that it `wants`."""
        room, round, player = self._room, self._room.round, seat.player
        # It can score by no other rule, so it is told that it sits this round out.
        if seat.is_old_terminal and round and not is_classic(round.scoring):
            player = None
        # Until a reveal ends, the guests wait as they do for the last guesses.
        phase = "grace" if room.revealing and seat.revision > 1 else room.phase
        state = State(
            phase=phase if player else "lobby",
            name=seat.name,
            token=seat.token,
            names=roster(room).names,
            round=room.round_number,
            match=progress_of(self._match),
            acknowledged=seat.acknowledged,
            left=milliseconds(room.time_left),
            counts=self._counts,
            board=None,
            words=[],
            summary=None,
            record=None,
            room=self._facts(seat),
        )
        if round and player and room.phase not in ("lobby", "countdown"):
            state.board = self._board_for(player)
            own = in_the_spelling_of(player, round)
            replies = (Reply(word, verdict) for word, verdict in player.guesses.items())
            state.words = [judged_word(own, player, reply) for reply in replies]
        if player and phase == "results":
            if wants == "summary":
                state.summary = self._summaries.of(player)
            else:
                state.record = self._records.of(player)
        return state

    def _facts(self, seat: Seat) -> RoomFacts:
        room, round, player = self._room, self._room.round, seat.player
        missed_it = room.phase == "results" and not (player or room.revealing)
        return RoomFacts(
            language=room.language_code,
            scoring=self.scoring,
            turn=f"{round.id} {seat.plain_name}" if round else "",
            tie_break=self._match.at_its_goal,
            paused=room.paused,
            done=seat.done,
            name_problem=seat.name_problem,
            ruling=self._ruling,
            rescored=room.rescored,
            standing=self._summaries.match_for(seat.name) if missed_it else None,
            colour=seat.colour,
            skill=seat.skill,
            min_length=round.min_length_for(player) if round and player else 0,
            has_clock=not round or round.rules.seconds is not None,
            revealing=room.revealing,
            may_start=seat.may_start,
            team=self._team if player else None,
            easy=room.easy,
        )

    @cached_property
    def _team(self) -> TeamProgress | None:
        finds = self._room.team_finds
        return None if finds is None else team_progress(self._round, finds)

    @cached_property
    def scoring(self) -> str:
        """The name of the rule that the guests are told."""
        return self._room.scoring.name

    @cached_property
    def _ruling(self) -> Ruling | None:
        return ruling(self._room)

    @property
    def _round(self) -> Round:
        assert self._room.round
        return self._room.round

    @cached_property
    def _match(self) -> Match:
        return self._room.next_match

    @cached_property
    def _counts(self) -> dict[str, int]:
        return tick(self._room).counts

    @cached_property
    def _summaries(self) -> PageResultsBuilder:
        return PageResultsBuilder(self._round, self._room.late_names, self._room.seats.colour_of)

    @cached_property
    def _records(self) -> RecordBuilder:
        return RecordBuilder(self._round)

    def _board_for(self, player: Player) -> BoardFacts:
        """The board, with the totals of the words that count at that player's level."""
        if player.skill not in self._boards:
            self._boards[player.skill] = self._board(self._round.common_for(player))
        return self._boards[player.skill]

    def _board(self, common: frozenset[str]) -> BoardFacts:
        round, alphabet = self._round, self._round.language.alphabet
        lengths = Counter(map(length_group, common))
        on_dice = set("".join(round.tray.faces))
        return BoardFacts(
            faces=list(round.tray.faces),
            columns=round.tray.columns,
            seconds=longest_time(round),
            min_length=round.rules.min_length,
            language=round.language.code,
            letters=alphabet.own_letters,
            folds={letter: to for letter, to in _folds(alphabet).items() if on_dice.issuperset(to)},
            own_files=round.own_files,
            total=score(common),
            lengths=[lengths[length] for length in range(LONGEST_GROUP + 1)],
        )


@cache
def _folds(alphabet: Alphabet) -> dict[str, str]:
    """Each letter that the alphabet writes another way, such as é, and what it becomes.

    A sign that it drops, as Ukrainian does its apostrophe, becomes "".
    """
    dropped = {sign: "" for sign, stand_in in alphabet.stand_ins if not stand_in}
    folded = {letter: alphabet.fold(letter) for letter in _FOLDABLE}
    return {letter: to for letter, to in folded.items() if to != letter.lower()} | dropped


def ruling(room: Room) -> Ruling | None:
    """The host's latest ruling, unless everybody who wrote its word has been removed."""
    round, word = room.round, room.ruled_word
    writer = round and next((one for one in round.players if word in one.guesses), None)
    if not (word and round and writer):
        return None
    shown = Reckoning(in_the_spelling_of(writer, round)).shown(word)
    return Ruling(shown, counts=writer.guesses[word] is Verdict.FOUND)


def judged_word(round: Round, player: Player | None, reply: Reply) -> JudgedWord:
    """The reply to a player's guess, in the form in which its guest is sent it."""
    word, answers = reply.word, round.answers
    found = reply.verdict is Verdict.FOUND
    judged = JudgedWord(
        word=word,
        # The proper spelling of a word that was not judged would tell that it is an answer.
        spelled=word if reply.verdict is Verdict.TOO_LATE else round.spelled(word),
        verdict=reply.verdict.value,
        points=round.scoring.word_points(player, word) if player and found else 0,
        bonus=found and word not in answers.common,
        marks=[],
    )
    if found and word in answers.rare:
        judged.marks.append("rare")
    if found and word in answers.accepted:
        judged.marks.append("accepted")
    return judged


def tick(room: Room) -> Tick:
    """The `Tick` message for the room as it is now."""
    ranked = room.phase == "playing" and room.round and room.round.scoring.ranks
    playing = room.scores() if ranked else []
    busiest = sorted(playing, key=lambda one: -one.words)[:_COUNTS_SENT]
    counts = {one.name: one.words for one in busiest}
    return Tick(left=milliseconds(room.time_left), counts=counts)


def roster(room: Room) -> Roster:
    """The `Roster` message for the room as it is now."""
    return Roster(names=[seat.name for seat in room.seats if seat.connected])


def meaning(room: Room, seat: Seat, word: str) -> Meaning:
    """The message that defines a word on the board.

    It has no senses until the round is finished, as they would tell a word from a non-word.
    """
    round, senses = room.round, []
    if round and round.finished and (word in round.answers.common or word in round.answers.rare):
        spelled = in_the_spelling_of(seat.player, round).spelled(word)
        senses = [list(map(printable, sense)) for sense in round.language.define(word, spelled)]
    return Meaning(word=printable(word), senses=senses)
