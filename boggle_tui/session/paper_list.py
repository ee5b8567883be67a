"""A player's list in a refereed round, which the referee may correct at any time."""

from collections.abc import Iterable
from dataclasses import replace

from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Reply, Verdict, tidy
from boggle_tui.store.store import Store
from boggle_tui.text.words import reason


class PaperList:
    """The words that the referee has typed in for one player. Each change is saved at once."""

    def __init__(self, round: Round, seat: int, store: Store) -> None:
        """`seat` is the player's index in `round.players`."""
        self.player = round.players[seat]
        self._round = round
        self._seat = seat
        self._store = store
        self._struck = {
            word
            for player in round.players
            for word, verdict in player.guesses.items()
            if verdict is Verdict.STRUCK
        }

    def add(self, words: Iterable[str]) -> list[Reply]:
        """Judge the words, put them on the list, save the round, and return their verdicts.

        A word that the referee has allowed or struck keeps that ruling.
        """
        # The copy shares its players with the round, whose own turn stays where it is.
        reopened = replace(self._round, turn=self._seat, finished=False)
        replies = [self._keep_struck(reopened.submit(text)) for text in words]
        self._store.save(self._round)
        return replies

    def remove(self, text: str) -> bool:
        """Take a word off the list and save the round. Returns whether the word was there."""
        round, word = self._round, tidy(text, self._round.language.alphabet)
        if self.player.guesses.pop(word, None) is None:
            return False
        if not any(word in one.guesses for one in round.players):
            round.typed.pop(word, None)
        self._store.save(round)
        return True

    def why_refused(self, verdict: Verdict) -> str:
        """A few words that explain why a word with that verdict does not count for this player."""
        return reason(verdict, self._round.min_length_for(self.player))

    def _keep_struck(self, reply: Reply) -> Reply:
        """The reply as it is, or with the verdict `STRUCK` if the referee struck its word before.

        In that case the word is struck on this player's list too.
        """
        if reply.verdict is Verdict.FOUND and reply.word in self._struck:
            self.player.guesses[reply.word] = Verdict.STRUCK
            return Reply(reply.word, Verdict.STRUCK)
        return reply
