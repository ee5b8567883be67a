"""What a player can send to a friend after a round."""

from boggle_tui.play.codes import Code, encode
from boggle_tui.play.grades import percent
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round, group_name
from boggle_tui.play.wording import bar, counted

CODE_LABEL = "Code: "
CHALLENGE_LABEL = "Challenge: "


def board_code(round: Round) -> str:
    return encode(_code(round))


def challenge_code(review: Review, sender: str) -> str:
    return encode(_code(review.round)._replace(words=tuple(review.found), sender=sender))


def code_lines(review: Review, sender: str) -> list[str]:
    return [CODE_LABEL + board_code(review.round), CHALLENGE_LABEL + challenge_code(review, sender)]


def _code(round: Round) -> Code:
    return Code(round.tray, round.rules, language=round.language.code, day=round.day)


def daily_summary(review: Review, streak: int) -> str:
    """Counts only: no word and no letter of the board."""
    round = review.round
    remarks = [
        review.grade,
        f"+{review.bonus} for rare words" if review.bonus else "",
        counted(len(review.player.hints), "hinted word") if review.player.hints else "",
        "own word list" if round.own_files else "",
        "not the first try" if round.replayed else "",
    ]
    return "\n".join(
        [
            f"boggle-tui daily {round.day}{round.language_note}",
            f"{review.points}/{review.total} points ({percent(review.share)}): "
            + ", ".join(filter(None, remarks)),
            *(
                f"{group_name(group):2} {bar(found / present, 10)} {found}/{present}"
                for group, (found, present) in review.by_length().items()
            ),
            f"Streak: {counted(streak, 'day')}",
        ]
    )
