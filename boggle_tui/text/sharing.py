"""What a player sends to a friend after a round, and why a code that arrives can't be read."""

from boggle_tui.engine import InputError
from boggle_tui.engine.tray import TOO_MANY_DICE
from boggle_tui.play.codes import LONGEST_CODE, Code, CodeError, CodeFault, code_for, decode, encode
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.text.formatting import bar, counted, length_label, percent
from boggle_tui.text.grades import GRADE_NAMES
from boggle_tui.text.rounds import language_note, with_dots

CODE_LABEL = "Code: "
CHALLENGE_LABEL = "Challenge: "

_CODE_FAULTS = {
    CodeFault.TOO_LONG: f"that code is longer than the limit of {LONGEST_CODE:,} characters",
    CodeFault.TOO_MANY_DICE: f"that code's board has {TOO_MANY_DICE}",
    CodeFault.BAD_CHARACTER: "that code is mistyped: no code holds {!r}",
    CodeFault.BAD_CHECKSUM: "that code is mistyped or cut short: its checksum doesn't match",
    CodeFault.NEWER_VERSION: "that code is of version {}: it needs a newer boggle-tui",
    CodeFault.UNKNOWN_LANGUAGE: "that code is in the language {!r}: it needs a newer boggle-tui",
    CodeFault.NO_BOARD: "that code doesn't hold a board and its rules",
}


def read_code(text: str) -> Code:
    """The code in typed or pasted text. Raises `InputError`, naming the cause, for a bad one."""
    try:
        return decode(text)
    except CodeError as error:
        raise InputError(_CODE_FAULTS[error.fault].format(error.detail)) from None


def board_code(round: Round) -> str:
    """The code that lets a friend play the round's board by the same rules."""
    return encode(code_for(round))


def challenge_code(review: Review, sender: str) -> str:
    """The board's code with the player's words and name in it, for a friend to beat."""
    return encode(code_for(review.round)._replace(words=tuple(review.found), sender=sender))


def code_lines(review: Review, sender: str) -> list[str]:
    """The board code and the challenge code, each on a labelled line."""
    return [CODE_LABEL + board_code(review.round), CHALLENGE_LABEL + challenge_code(review, sender)]


def daily_summary(review: Review, streak: int) -> str:
    """The result of a daily board, to post. It gives away no word and no letter."""
    round = review.round
    remarks = [
        GRADE_NAMES[review.grade],
        f"+{review.bonus} for rare words" if review.bonus else "",
        counted(len(review.player.hints), "hinted word") if review.player.hints else "",
        "own word list" if round.own_files else "",
        "not the first try" if round.replayed else "",
    ]
    return "\n".join(
        [
            with_dots(f"boggle-tui daily {round.day}", language_note(round.language)),
            f"{review.points}/{review.total} points ({percent(review.share)}): "
            + ", ".join(filter(None, remarks)),
            *(
                f"{length_label(group):2} {bar(found / present, 10)} {found}/{present}"
                for group, (found, present) in review.by_length().items()
            ),
            f"Streak: {counted(streak, 'day')}",
        ]
    )
