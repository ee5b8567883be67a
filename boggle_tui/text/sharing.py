"""What a player sends to a friend after a round, and why a code that arrives can't be read."""

from boggle_tui.engine import InputError
from boggle_tui.engine.tray import MOST_DICE
from boggle_tui.play.codes import LONGEST_CODE, Code, CodeError, CodeFault, code_for, decode, encode
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.text.formatting import bar, days_text, length_label, percent
from boggle_tui.text.grades import grade_name
from boggle_tui.text.rounds import language_note, with_dots
from boggle_tui.text.translation import N_, _, ngettext, number

CODE_LINE = N_("Code: {code}")
CHALLENGE_LINE = N_("Challenge: {code}")

_CODE_FAULTS = {
    CodeFault.TOO_LONG: N_("that code is longer than the limit of {longest} characters"),
    CodeFault.TOO_MANY_DICE: N_(
        "that code's board has more than the limit of {most} dice (200x200)"
    ),
    CodeFault.BAD_CHARACTER: N_("that code is mistyped: no code holds {quoted}"),
    CodeFault.BAD_CHECKSUM: N_("that code is mistyped or cut short: its checksum doesn't match"),
    CodeFault.NEWER_VERSION: N_("that code is of version {detail}: it needs a newer boggle-tui"),
    CodeFault.UNKNOWN_LANGUAGE: N_(
        "that code is in the language {quoted}: it needs a newer boggle-tui"
    ),
    CodeFault.NO_BOARD: N_("that code doesn't hold a board and its rules"),
}


def read_code(text: str) -> Code:
    """The code in typed or pasted text. Raises `InputError`, naming the cause, for a bad one."""
    try:
        return decode(text)
    except CodeError as error:
        limits = {"longest": number(LONGEST_CODE), "most": number(MOST_DICE)}
        fault = _(
            _CODE_FAULTS[error.fault], detail=error.detail, quoted=repr(error.detail), **limits
        )
        raise InputError(fault) from None


def board_code(round: Round) -> str:
    """The code that lets a friend play the round's board by the same rules."""
    return encode(code_for(round))


def challenge_code(review: Review, sender: str) -> str:
    """The board's code with the player's words and name in it, for a friend to beat."""
    return encode(code_for(review.round)._replace(words=tuple(review.found), sender=sender))


def code_lines(review: Review, sender: str) -> list[str]:
    """The board code and the challenge code, each on a labelled line."""
    return [
        _(CODE_LINE, code=board_code(review.round)),
        _(CHALLENGE_LINE, code=challenge_code(review, sender)),
    ]


def daily_summary(review: Review, streak: int) -> str:
    """The result of a daily board, to post. It gives away no word and no letter."""
    round, hinted = review.round, len(review.player.hints)
    remarks = [
        grade_name(review.grade),
        _("+{bonus} for rare words", bonus=review.bonus) if review.bonus else "",
        ngettext("{count} hinted word", "{count} hinted words", hinted) if hinted else "",
        _("own word list") if round.own_files else "",
        _("not the first try") if round.replayed else "",
    ]
    return "\n".join(
        [
            with_dots(_("boggle-tui daily {date}", date=round.day), language_note(round.language)),
            _(
                "{found}/{total} points ({share}): {remarks}",
                found=review.points,
                total=review.total,
                share=percent(review.share),
                remarks=", ".join(filter(None, remarks)),
            ),
            *(
                f"{length_label(group):2} {bar(found / present, 10)} {found}/{present}"
                for group, (found, present) in review.by_length().items()
            ),
            _("Streak: {days}", days=days_text(streak)),
        ]
    )
