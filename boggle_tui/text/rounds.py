"""What is said about a round as a whole."""

from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.text.contests import next_round_name

NOTHING_TO_DRILL = "There are no missed words to drill yet, so this is an ordinary board."

_TITLES_BY_ORIGIN = {"table": "Referee", "live": "Game night"}
_REMARKS_BY_ORIGIN = {"drill": "drill", "replay": "replay"}


def title(round: Round) -> str:
    """The round's heading, such as `Classic 5x5 · Français · round 2 of 3`."""
    kind = _TITLES_BY_ORIGIN.get(round.origin, round.rules.mode.title())
    name = f"Daily {round.day}" if round.day else f"{kind} {round.tray.rows}x{round.tray.columns}"
    remark = (
        (round.match and next_round_name(round.match))
        or _REMARKS_BY_ORIGIN.get(round.origin)
        or ("challenge" if round.challenged else "")
    )
    rule = "friendly" if round.contested and round.scoring.has_levels else ""
    return with_dots(name, language_note(round.language), rule, remark)


def with_dots(*parts: str) -> str:
    """The parts that are not empty, with ` · ` between them."""
    return " · ".join(filter(None, parts))


def language_note(language: Language) -> str:
    """The language's name for a heading, or "" for English, which is the default."""
    return "" if language.code == ENGLISH.code else language.name


def no_words_note(*, has_rare_words: bool) -> str:
    """The sentence for a board that has no common word."""
    return "This board has no common words." if has_rare_words else "This board has no words."


def drill_report(review: Review, separator: str = " ") -> list[str]:
    """One sentence on which of a drill's planted words were found without a hint.

    A second names the rest, if there are any. `separator` goes between the words.
    """
    caught, escaped = (separator.join(review.spelled(it)) for it in (review.caught, review.escaped))
    count, planted = len(review.caught), len(review.round.planted)
    return [
        f"Caught {count} of {planted} planted: {caught}."
        if caught
        else f"Caught {count} of {planted} planted.",
        *([f"Not caught: {escaped}."] if escaped else []),
    ]
