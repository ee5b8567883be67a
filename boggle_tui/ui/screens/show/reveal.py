"""The reveal of a finished round, as a list of moments."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review, by_points
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import Standing
from boggle_tui.text.formatting import words_text
from boggle_tui.text.names import player_name
from boggle_tui.text.translation import _, ngettext, pgettext
from boggle_tui.ui.screens.show.bars import Bar, leader_count
from boggle_tui.ui.screens.show.headlines import end_of_play, reveal_heading
from boggle_tui.ui.screens.show.panels import Phrase, lines_of
from boggle_tui.ui.screens.show.pixels import GOLD, QUIET, RED, WHITE
from boggle_tui.ui.tray.painter import Picture

LONGEST_SECONDS = 20
LESSON_SECONDS = 8
"""What a teacher's words add to the longest reveal."""
LISTED_WORDS = 4
"""How many words fit in the list of shared words, or of a team's best."""

_OPENING_SECONDS = 1.2
_SHARED_WORD_SECONDS = 0.8
_SHARED_SUM_SECONDS = 1.2
_ALL_LEADERS_SECONDS = 10.4
_LEADER_SECONDS = 3.4
_UNFOUND_SECONDS = 3.2
_LESSON_WORD_SECONDS = 2
_CLIMBING_STEPS = 12


class Moment(NamedTuple):
    """All that the screen shows for some seconds. The board has `words`, or else `bars`."""

    seconds: float
    picture: Picture
    heading: Phrase
    caption: Sequence[Phrase] = ()
    words: Sequence[Phrase] = ()
    bars: Sequence[Bar] = ()
    note: str = ""


class Reveal:
    """Makes a round's reveal: the shared words, the leaders from last to first, and a miss."""

    def __init__(self, round: Round, colour_of: Callable[[str], str]) -> None:
        self._round, self._colour_of = round, colour_of
        self._reckoning = Reckoning(round)
        # Whoever found nothing is not put on show.
        self._standings = [one for one in self._reckoning.standings if one.player.found]
        self._dice = Picture(round.tray)

    def moments(self) -> list[Moment]:
        """The whole reveal, which takes less than `LONGEST_SECONDS` and any `LESSON_SECONDS`."""
        opening = Moment(_OPENING_SECONDS, self._dice, end_of_play(self._round))
        scores = [*self._shared(), *self._leaders()] if self._round.scoring.ranks else self._team()
        moments = [opening, *self._lesson(), *scores]
        return [*moments, *self._unfound(moments[-1])]

    def _lesson(self) -> Iterator[Moment]:
        """Each of a teacher's words, traced, with the number of players who found it."""
        finds = self._round.lesson_finds
        # Translators: in large letters, over a teacher's words. Keep it very short.
        heading = Phrase(_("Our list"), GOLD)
        words: list[Phrase] = []
        for word, count in finds.items():
            seconds = min(_LESSON_WORD_SECONDS, LESSON_SECONDS / len(finds))
            words = [*words, Phrase(f"{self._capitals(word)} {count}")][-LISTED_WORDS:]
            yield Moment(seconds, self._traced(word)[-1], heading, _found_by(count), words)

    def _shared(self) -> Iterator[Moment]:
        """The best of the shared words, each shown and then struck out, and then their count."""
        shared = self._reckoning.shared
        best = sorted(shared - self._round.answers.unlisted, key=by_points)[:LISTED_WORDS]
        heading = Phrase(pgettext("words that several found", "Shared"), RED)
        struck: list[Phrase] = []
        for word in best:
            phrase = Phrase(self._capitals(word))
            finders = [self._name(one.name) for one in self._round.players if word in one.found]
            caption = finders if len(finders) == 2 else _found_by(len(finders))
            moment = Moment(_SHARED_WORD_SECONDS / 2, self._traced(word)[-1], heading, caption)
            yield moment._replace(words=[*struck, phrase])
            struck = [*struck, phrase._replace(struck=True)]
            yield moment._replace(words=struck)
        if shared:
            # Translators: two very short lines in large letters. Break them where you like.
            text = ngettext("{count} word\nstruck out", "{count} words\nstruck out", len(shared))
            caption = _coloured(text, WHITE, RED)
            yield Moment(_SHARED_SUM_SECONDS, self._dice, heading, caption, struck)

    def _leaders(self) -> Iterator[Moment]:
        """The leaders' turns, from last to first. Each one's bar is hidden until then."""
        standings = self._standings
        count = leader_count(len(standings))
        seconds = min(_LEADER_SECONDS, _ALL_LEADERS_SECONDS / max(count, 1))
        bars = [self._bar(slot, one.points) for slot, one in enumerate(standings)]
        bars[:count] = [bar._replace(length=0, hidden=True) for bar in bars[:count]]
        for slot in reversed(range(count)):
            for moment in self._leader(slot, seconds):
                bars = [*bars[:slot], *moment.bars, *bars[slot + 1 :]]
                yield moment._replace(bars=bars)

    def _leader(self, slot: int, seconds: float) -> Iterator[Moment]:
        """One player's turn, with their bar alone. It climbs, and then loses the shared words."""
        standing = self._standings[slot]
        _place, player, kept = standing
        found = kept + self._reckoning.lost_to_sharing(player)
        word = self._best_word(player)
        pictures = self._traced(word)
        feat = self._capitals(word) or words_text(len(player.found))
        caption = [self._name(player.name), Phrase(feat)]
        colour = self._colour_of(player.name)
        for step in range(1, _CLIMBING_STEPS + 1):
            total = found * step // _CLIMBING_STEPS
            picture = pictures[(len(pictures) - 1) * step // _CLIMBING_STEPS]
            heading, bars = Phrase(str(total), colour), [self._bar(slot, total)]
            yield Moment(seconds / 2 / _CLIMBING_STEPS, picture, heading, caption, bars=bars)
        sum_text, note = self._sum(standing)
        bars = [self._bar(slot, kept, found - kept)]
        yield Moment(seconds / 2, pictures[-1], Phrase(sum_text, colour), caption, (), bars, note)

    def _sum(self, standing: Standing) -> tuple[str, str]:
        """How the player's points come about, as arithmetic and in words."""
        _place, player, kept = standing
        if lost := self._reckoning.lost_to_sharing(player):
            found = kept + lost
            # Translators: both are points. 38 characters fit.
            note = _("{found} found, less {lost} for shared words", found=found, lost=lost)
            return f"{found}-{lost}={kept}", note
        if kept and kept == 2 * player.score:
            # Translators: 38 characters fit.
            return f"{player.score}×2={kept}", _("A Beginner's points count double")
        return str(kept), words_text(len(player.found))

    def _team(self) -> Iterator[Moment]:
        """The team's best words, the best one last, as its points climb to its grade."""
        finders, total = self._round.team_words, self._reckoning.team_points
        best = sorted(set(finders) - self._round.answers.unlisted, key=by_points)[:LISTED_WORDS]
        seconds = _ALL_LEADERS_SECONDS / LISTED_WORDS / 2
        words: list[Phrase] = []
        for done, word in enumerate(reversed(best)):
            name, spelled = self._name(finders[word].name), self._capitals(word)
            words = [Phrase(spelled, name.colour), *words]
            pictures = self._traced(word)
            # Translators: in large letters, above a player's name.
            caption = [Phrase(_("Found by"), QUIET), name]
            for step, picture in enumerate(pictures, 1):
                words_shown = done + step / len(pictures)
                heading = Phrase(str(int(total * words_shown / len(best))))
                yield Moment(seconds / len(pictures), picture, heading, caption, words)
            yield Moment(seconds, pictures[-1], heading, caption, words)

    def _unfound(self, last: Moment) -> Iterator[Moment]:
        """The best word that nobody found, traced beside the board as it was `last`."""
        entered = {word for player in self._round.players for word in player.guesses}
        word = min(self._round.answers.common - entered, key=by_points, default="")
        # Translators: in large letters, above a word.
        caption = [Phrase(_("Nobody found"), QUIET), Phrase(self._capitals(word), GOLD)]
        # Translators: two very short lines in large letters. Break them where you like.
        caption = caption if word else lines_of(_("Every word\nwas found!"), GOLD)
        pictures = self._traced(word)
        last = last._replace(heading=reveal_heading(self._reckoning, self._colour_of), note="")
        for picture in pictures:
            seconds = _UNFOUND_SECONDS / 3 / len(pictures)
            yield last._replace(seconds=seconds, picture=picture, caption=caption)
        yield last._replace(seconds=_UNFOUND_SECONDS * 2 / 3, picture=pictures[-1], caption=caption)

    def _best_word(self, player: Player) -> str:
        """The player's best word that scored, or else their best. It is empty if they have none."""
        words = sorted(Review(self._round, player).showable, key=by_points)
        scoring = [word for word in words if word not in self._reckoning.shared]
        return next(iter(scoring or words), "")

    def _traced(self, word: str) -> list[Picture]:
        """The tray with more and more of the word's path, from none to all of it."""
        path = trace_promptly(self._round.tray, word) or ()
        return [self._dice._replace(path=path[:length]) for length in range(len(path) + 1)]

    def _bar(self, slot: int, points: int, lost: int = 0) -> Bar:
        name = self._standings[slot].player.name
        return Bar(
            player_name(name),
            self._colour_of(name),
            points,
            points / self._most,
            slot,
            lost / self._most,
        )

    @cached_property
    def _most(self) -> int:
        """The most points that a player has before shared words are struck out, and at least 1."""
        lost = self._reckoning.lost_to_sharing
        return max([1, *(one.points + lost(one.player) for one in self._standings)])

    def _name(self, name: str) -> Phrase:
        return Phrase(player_name(name), self._colour_of(name), is_name=True)

    def _capitals(self, word: str) -> str:
        """The word by its own language's case rule, which may not be that of the screens."""
        return self._round.language.alphabet.upper(self._round.spelled(word))


def _found_by(players: int) -> list[Phrase]:
    # Translators: two very short lines in large letters. Break them where you like.
    text = ngettext("Found by\n{count} player", "Found by\n{count} players", players)
    return _coloured(text, QUIET, WHITE)


def _coloured(text: str, first: str, later: str) -> list[Phrase]:
    """The text's lines, with the first in one colour and the later ones in another."""
    opening, *rest = lines_of(text, later)
    return [opening._replace(colour=first), *rest]
