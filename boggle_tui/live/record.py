"""A finished round as it travels to a terminal, and as that terminal makes a `Round` of it."""

from collections.abc import Iterable
from dataclasses import replace

import msgspec
from msgspec import UNSET
from msgspec.structs import asdict

from boggle_tui.engine import Lexicon, solve
from boggle_tui.live.protocol import (
    MatchBefore,
    MatchTotal,
    RoundRecord,
    WordList,
    match_at,
    milliseconds,
    progress_of,
    require,
    require_names,
    require_word,
)
from boggle_tui.live.seats import Seat
from boggle_tui.play.clock import stopped_clock
from boggle_tui.play.match import Match
from boggle_tui.play.modes import MOST_SECONDS
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import LARGE_ROOM, SCORINGS, scoring_for_room
from boggle_tui.play.verdicts import Verdict, judge
from boggle_tui.play.vocabulary import Answers

_MASK = "•"
# Enough for a referee to look through, and too few for a flood to swell everyone's results.
_UNKNOWN_WORDS_SENT = 30
_MOST_LISTS = 1000


class RecordBuilder:
    """Makes the `RoundRecord` of a finished round for each terminal guest.

    Another player's unlisted word is sent as a mask of its length, so that it still scores.
    """

    def __init__(self, round: Round) -> None:
        answers, match = round.answers, round.match or Match({})
        written = answers.unlisted & {word for player in round.players for word in player.guesses}
        self._masks = {word: str(at).rjust(len(word), _MASK) for at, word in enumerate(written)}
        typed = _spellings(round.players)
        lists = list(map(self._list, round.players))
        sent = {word for one in lists for word in (*one.found, *one.struck, *one.unknown)}
        self._for_all = RoundRecord(
            elapsed=milliseconds(round.clock.elapsed),
            common=sorted(answers.common),
            rare=sorted(answers.rare),
            unlisted=list(self._masks.values()),
            accepted=sorted(answers.accepted),
            lists=lists,
            unmasked={},
            match=MatchBefore(**asdict(progress_of(match)), totals=match.totals),
            scoring=round.scoring.name,
            standings=[
                MatchTotal(place, player.name, points)
                for place, player, points in Reckoning(round).standings
            ],
            spellings={word: it for word, it in typed.items() if word in sent},
            lesson_words=round.lesson_words,
        )

    def of(self, player: Player) -> RoundRecord:
        """The record for that player, in which no unlisted word but their own is readable."""
        own = {mask: word for word, mask in self._masks.items() if word in player.guesses}
        return msgspec.structs.replace(self._for_all, unmasked=own)

    def _list(self, player: Player) -> WordList:
        def words(wanted: Verdict) -> list[str]:
            having = (word for word, verdict in player.guesses.items() if verdict is wanted)
            return [self._masks.get(word, word) for word in having]

        return WordList(
            name=player.name,
            found=words(Verdict.FOUND),
            struck=words(Verdict.STRUCK),
            unknown=words(Verdict.NOT_IN_LIST)[:_UNKNOWN_WORDS_SENT],
            skill=player.skill,
        )


def recorded_round(own: Round, record: RoundRecord) -> Round:
    """The guest's own round, completed with the record's answers, other players and match.

    The host is not trusted, so its answers are traced on the tray again.
    """
    names, match = [entry.name for entry in record.lists], record.match
    require_names(*names, *match.totals)
    require(len(set(names)) == len(names))
    require(len(names) <= _MOST_LISTS)
    answers = _answers(own, record)

    def rechecked(guesses: dict[str, Verdict]) -> dict[str, Verdict]:
        """The guesses, with a new verdict for any that the host counted but is no answer."""
        checked = dict(guesses)
        for word, verdict in guesses.items():
            require_word(word)
            if verdict is Verdict.FOUND and word not in answers:
                checked[word] = judge(word, own.tray, answers, own.rules.min_length)
        return checked

    others = [
        Player(entry.name, "guest", rechecked(_guesses(entry, record.unmasked)))
        for entry in record.lists
        if entry.name != own.me.name
    ]
    spellings = (record.spellings or {}).items()
    theirs = {word: it for word, it in spellings if word not in own.me.guesses}
    lesson_words = (record.lesson_words or {}).items()
    round = replace(
        own,
        typed=theirs | own.typed,
        answers=answers,
        lesson_words={word: it for word, it in lesson_words if word in answers.common},
        clock=stopped_clock(min(record.elapsed / 1000, own.rules.seconds or MOST_SECONDS)),
        players=[replace(own.me, guesses=rechecked(own.me.guesses)), *others],
        match=match_at(match, match.totals),
        scoring=scoring_for_room(1 + len(others)),
    )
    skills = {entry.name: entry.skill for entry in record.lists}
    for player in round.players:
        player.skill = skills.get(player.name) or "regular"
    _take_standings(round, record)
    return round


def _take_standings(round: Round, record: RoundRecord) -> None:
    """Give the players the points that the host sent. A host of revision 1 sends none."""
    if record.standings is not UNSET and record.scoring is not UNSET:
        # Under a rule that is newer than this release, no word is shown as struck out.
        round.scoring = SCORINGS.get(record.scoring, LARGE_ROOM)
        points = {row.name: row.points for row in record.standings}
        for player in round.players:
            player.awarded = points.get(player.name, 0)


def as_played_by(round: Round, seat: Seat | None) -> Round:
    """The host's own copy of a room's round, with that seat's player as the one at the keyboard.

    With no seat, or one that entered no word, it is a watched round.
    """
    name = seat.name if seat else None
    own = next((one for one in round.players if one.name == name and one.guesses), None)
    others = [player for player in round.players if player is not own]
    typed = _spellings(others)
    if own is None:
        return replace(round, players=others, typed=typed)
    theirs = {word: spelling for word, spelling in typed.items() if word not in own.guesses}
    return replace(round, players=[replace(own, kind="person"), *others], typed=theirs | own.typed)


def in_the_spelling_of(player: Player | None, round: Round) -> Round:
    """A copy of the round that spells words as that player typed them."""
    return replace(round, typed=player.typed if player else {})


def _spellings(players: Iterable[Player]) -> dict[str, str]:
    """Each word that one of the players typed otherwise than the dice, with how they typed it."""
    return {word: spelling for player in players for word, spelling in player.typed.items()}


def _answers(own: Round, record: RoundRecord) -> Answers:
    """The record's answers that can be traced on the tray, and the masks of unlisted words."""

    def on_the_tray(words: Iterable[str]) -> frozenset[str]:
        return frozenset(solve(own.tray, Lexicon(words), own.rules.min_length))

    common, unmasked = on_the_tray(record.common), record.unmasked
    rare = on_the_tray(record.rare) - common
    masks = {mask for mask in record.unlisted if mask.lstrip(_MASK).isdecimal()}
    unlisted = on_the_tray(unmasked.values()) | masks.difference(unmasked)
    return Answers(common, rare, unlisted, rare.intersection(record.accepted))


def _guesses(entry: WordList, unmasked: dict[str, str]) -> dict[str, Verdict]:
    lists = {
        Verdict.FOUND: entry.found,
        Verdict.STRUCK: entry.struck,
        Verdict.NOT_IN_LIST: entry.unknown,
    }
    return {unmasked.get(word, word): verdict for verdict, words in lists.items() for word in words}
