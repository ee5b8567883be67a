"""What is said about a round as a whole."""

from boggle_tui.language.model import Language
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.text.contests import next_round_name
from boggle_tui.text.formatting import capitalised
from boggle_tui.text.names import mode_name, scoring_name
from boggle_tui.text.translation import N_, _, ngettext, screen_language

NOTHING_TO_DRILL = N_("There are no missed words to drill yet, so this is an ordinary board.")

_TITLES_BY_ORIGIN = {"table": N_("Referee"), "live": N_("Game night")}
_REMARKS_BY_ORIGIN = {"drill": N_("drill"), "replay": N_("replay")}


def title(round: Round) -> str:
    """The round's heading, such as `Classic 5x5 · Français · round 2 of 3`."""
    kind = _(_TITLES_BY_ORIGIN.get(round.origin, "")) or capitalised(mode_name(round.rules.mode))
    size = f"{round.tray.rows}x{round.tray.columns}"
    name = _("Daily {date}", date=round.day) if round.day else f"{kind} {size}"
    remark = (
        (round.match and next_round_name(round.match))
        or _(_REMARKS_BY_ORIGIN.get(round.origin, ""))
        or (_("challenge") if round.challenged else "")
    )
    rule = scoring_name("friendly") if round.contested and round.scoring.has_levels else ""
    return with_dots(name, language_note(round.language), rule, remark)


def turn_heading(name: str) -> str:
    return _("{name}'s turn", name=name)


def with_dots(*parts: str) -> str:
    """The parts that are not empty, with ` · ` between them."""
    return " · ".join(filter(None, parts))


def language_note(language: Language) -> str:
    """The language's name for a heading, or "" if it is that of the screens."""
    return "" if language.code == screen_language() else language.name


def no_words_note(*, has_rare_words: bool) -> str:
    """The sentence for a board that has no common word."""
    return _("This board has no common words.") if has_rare_words else _("This board has no words.")


def planted_left(count: int) -> str:
    return ngettext("{count} planted word left.", "{count} planted words left.", count)


def drill_report(review: Review, separator: str = " ") -> list[str]:
    """One sentence on which of a drill's planted words were found without a hint.

    A second names the rest, if there are any. `separator` goes between the words.
    """
    caught = separator.join(review.spelled(review.planted_found))
    escaped = separator.join(review.spelled(review.planted_missed))
    count, planted = len(review.planted_found), len(review.round.planted)
    return [
        _("Caught {number} of {all} planted: {words}.", number=count, all=planted, words=caught)
        if caught
        else _("Caught {number} of {all} planted.", number=count, all=planted),
        *([_("Not caught: {words}.", words=escaped)] if escaped else []),
    ]
