"""What is said about the player's choices."""

from boggle_tui.language.catalogue import language
from boggle_tui.play.scoring import SCORINGS
from boggle_tui.text.scoring import rule_sentence

_EXPLANATIONS = {
    "4x4": "The usual Boggle.",
    "4x4 older": "The older edition's dice.",
    "5x5": "Big Boggle.",
    "6x6": "Super Big Boggle.",
    "relaxed": "No clock: take your time.",
    "classic": "Race the sand timer.",
    "rush": "Each point adds 3 seconds.",
    "hunt": "No clock: find every word.",
    "any": "Boards as they fall.",
    "sparse": "Boards with few words.",
    "rich": "Boards with many words.",
    "off": "For blind players: no tray.",
    "on": "Next time, only text.",
    "none": "Add a computer player.",
    "novice": "Short, everyday words.",
    "casual": "Remembers the plurals.",
    "keen": "Works through word families.",
    "champion": "Fast, and knows rare words.",
}


def explanation(name: str, value: str) -> str:
    """A sentence that explains that value of the named choice, or "" if it needs none."""
    if name == "scoring":
        return rule_sentence(SCORINGS[value])
    if name == "language":
        return f"Dice and words in {language(value).name}."
    return _EXPLANATIONS.get(value, "")
