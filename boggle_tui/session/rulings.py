"""The words that a player has accepted, though no list has them."""

from boggle_tui.language.model import Language
from boggle_tui.play.round import Round
from boggle_tui.session.history import History
from boggle_tui.store.store import Store


class Rulings:
    def __init__(self, store: Store, logbook: History) -> None:
        self._store = store
        self._logbook = logbook

    def reverse(self, round: Round, word: str) -> None:
        """Accept the word for this round and later ones, or take that back."""
        accepted = word not in round.answers.accepted
        round.rule_on(word, accepted=accepted)
        self._store.save(round)
        self._store.save_settings({_setting(round.language, word): "yes" if accepted else "no"})
        self._logbook.recount_words()

    def dispute(self, round: Round, word: str) -> None:
        """As a referee: allow or strike the word, in this round alone."""
        round.dispute(word)
        self._store.save(round)


def accepted_words(store: Store, language: Language) -> list[str]:
    prefix = _setting(language, "")
    in_force = (name for name, value in store.settings().items() if value == "yes")
    return [name.removeprefix(prefix) for name in in_force if name.startswith(prefix)]


def _setting(language: Language, word: str) -> str:
    """One for each word, so that two running games don't overwrite each other's."""
    return f"accepted {language.code} {word}"
