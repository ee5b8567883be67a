"""The words that a player has accepted for all later rounds, though no list has them."""

from boggle_tui.language.model import Language
from boggle_tui.store.store import Store


def accepted_words(store: Store, language: Language) -> list[str]:
    prefix = _setting_name(language, "")
    in_force = (name for name, value in store.settings().items() if value == "yes")
    return [name.removeprefix(prefix) for name in in_force if name.startswith(prefix)]


def save_acceptance(store: Store, language: Language, word: str, *, accepted: bool) -> None:
    store.save_settings({_setting_name(language, word): "yes" if accepted else "no"})


def _setting_name(language: Language, word: str) -> str:
    # Each word has a setting of its own, so that two running games don't overwrite each other's.
    return f"accepted {language.code} {word}"
