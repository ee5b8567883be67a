"""What is said about the player's choices."""

from boggle_tui.language.catalogue import language
from boggle_tui.play.rivals import LEVELS
from boggle_tui.play.scoring import SCORINGS
from boggle_tui.text.names import level_name, mode_name, scoring_name
from boggle_tui.text.scoring import rule_sentence
from boggle_tui.text.translation import N_, SOURCE_LANGUAGE, _, pgettext, screen_language

_EXPLANATIONS = {
    "4x4": N_("The usual Boggle."),
    "4x4 older": N_("The older edition's dice."),
    "5x5": N_("Big Boggle."),
    "6x6": N_("Super Big Boggle."),
    "relaxed": N_("No clock: take your time."),
    "classic": N_("Race the sand timer."),
    "rush": N_("Each point adds 3 seconds."),
    "hunt": N_("No clock: find every word."),
    "any": N_("Boards as they fall."),
    "sparse": N_("Boards with few words."),
    "rich": N_("Boards with many words."),
    "off": N_("For blind players: no tray."),
    "on": N_("Next time, only text."),
    "none": N_("Add a computer player."),
    "novice": N_("Short, everyday words."),
    "casual": N_("Remembers the plurals."),
    "keen": N_("Works through word families."),
    "champion": N_("Fast, and knows rare words."),
}


def explanation(name: str, value: str) -> str:
    """A sentence that explains that value of the named choice, or "" if it needs none."""
    if name == "scoring":
        return rule_sentence(SCORINGS[value])
    if name == "language":
        return _("Dice and words in {language}.", language=language(value).name)
    if name == "screens":
        return _("The language of the screens.")
    return _(_EXPLANATIONS.get(value, ""))


def value_name(name: str, value: str) -> str:
    """That value of the named choice as the screens show it."""
    if name == "mode":
        return mode_name(value)
    if name == "scoring":
        return scoring_name(value)
    # In English, a level is in lower case here, like every other value.
    if value in LEVELS and screen_language() != SOURCE_LANGUAGE:
        return level_name(value)
    names = {
        # Translators: the values of settings have 11 characters at most.
        "4x4 older": pgettext("dice of the older edition", "4x4 older"),
        "any": pgettext("how many words a board has", "any"),
        "sparse": pgettext("how many words a board has", "sparse"),
        "rich": pgettext("how many words a board has", "rich"),
        "none": pgettext("no rival", "none"),
        "large": pgettext("letters on the dice", "large"),
        "text": pgettext("letters on the dice", "text"),
        "dark": pgettext("theme", "dark"),
        "light": pgettext("theme", "light"),
        "off": pgettext("screen reader", "off"),
        "on": pgettext("screen reader", "on"),
        "system": pgettext("the computer's own language", "system"),
    }
    return names.get(value, value)
