"""Cheers for long words. They tell who found one and how long it is, and never what it is."""

from typing import NamedTuple

from boggle_tui.play.round import Round

_LETTERS_OVER_THE_MINIMUM = 3
_SECONDS = 3


class Cheer(NamedTuple):
    """The length of a long word, and the name of its finder."""

    letters: int
    name: str


class Cheers:
    """Watches a round for long words, and gives each a few seconds of the round's clock."""

    def __init__(self, round: Round) -> None:
        self._round = round
        self._seen = self._long_words()
        self._waiting: list[Cheer] = []
        self._showing: Cheer | None = None
        self._until = 0.0

    def current(self) -> Cheer | None:
        """The cheer to show now. In a busy room, only the longest two words wait their turn."""
        words, now = self._long_words(), self._round.clock.elapsed
        new = (Cheer(len(word), name) for name, word in words - self._seen)
        self._waiting = sorted([*self._waiting, *new])[-2:]
        self._seen = words
        if now >= self._until:
            self._showing = self._waiting.pop() if self._waiting else None
            self._until = now + _SECONDS if self._showing else now
        return self._showing

    def _long_words(self) -> set[tuple[str, str]]:
        """The finder's name and the word, for each long word that has been found so far."""
        round = self._round
        long = round.rules.min_length + _LETTERS_OVER_THE_MINIMUM
        return {
            (player.name, word)
            for player in round.players
            for word in player.found[: player.words_by(round.clock.elapsed)]
            if len(word) >= long and word not in round.answers.unlisted
        }
