"""What the modes, the levels and the players without a name are called on the screens."""

from boggle_tui.play.players import CHALLENGER_NAME, SOLO_NAME, Skill
from boggle_tui.text.translation import pgettext


def mode_name(mode: str) -> str:
    """The mode's name as it stands within a sentence, such as `classic`."""
    names = {
        # Translators: the four modes have 10 characters at most.
        "relaxed": pgettext("mode: no clock", "relaxed"),
        "classic": pgettext("mode: three minutes", "classic"),
        "rush": pgettext("mode: words earn time", "rush"),
        "hunt": pgettext("mode: find every word", "hunt"),
    }
    return names.get(mode, mode)


def scoring_name(scoring: str) -> str:
    """The name of the rule of scoring as it stands within a sentence, such as `friendly`."""
    names = {
        # Translators: the rules of scoring have 11 characters at most.
        "classic": pgettext("scoring", "classic"),
        "friendly": pgettext("scoring", "friendly"),
        "together": pgettext("scoring", "together"),
        "large room": pgettext("scoring", "large room"),
    }
    return names.get(scoring, scoring)


def level_name(level: str) -> str:
    """The name of a rival's level, such as `Keen`, which is also the name that it plays under."""
    return _level_names()[level]


def skill_name(skill: Skill) -> str:
    """The name of a person's level under friendly scoring, such as `Beginner`."""
    names = {
        "beginner": pgettext("a person's level", "Beginner"),
        "regular": pgettext("a person's level", "Regular"),
        "expert": pgettext("a person's level", "Expert"),
    }
    return names[skill]


def player_name(stored: str) -> str:
    """A stored name as it is shown. Only those that the game gave, such as `Keen 2`, change."""
    given = {
        SOLO_NAME: pgettext("the player, in a list of names", "You"),
        CHALLENGER_NAME: pgettext("a friend who sent a code", "Challenger"),
        **{level.title(): name for level, name in _level_names().items()},
    }
    name, _space, number = stored.rpartition(" ")
    is_numbered = name in given and number.isdecimal()
    return f"{given[name]} {number}" if is_numbered else given.get(stored, stored)


def _level_names() -> dict[str, str]:
    return {
        # Translators: nouns of 10 characters at most, from the weakest to the strongest.
        "novice": pgettext("computer rival", "Novice"),
        "casual": pgettext("computer rival", "Casual"),
        "keen": pgettext("computer rival", "Keen"),
        "champion": pgettext("computer rival", "Champion"),
    }
