"""What the screen says to the words that were just submitted."""

from boggle_tui.play.scoring import multiplier
from boggle_tui.play.verdicts import Reply, Verdict
from boggle_tui.session.turn import LONG_WORD, AnyTurn
from boggle_tui.text.formatting import letters_text, shortened, words_text
from boggle_tui.text.translation import _
from boggle_tui.text.words import reason
from boggle_tui.ui.widgets.note import Parts

_LONGEST_ECHO = 20


def verdict_text(replies: list[Reply], turn: AnyTurn, *, one_line: bool) -> Parts:
    """The verdict on one word, or the count and the points of several."""
    earned = _earned(sum(reply.points for reply in replies), turn)
    if len(replies) > 1:
        found = sum(reply.verdict is Verdict.FOUND for reply in replies)
        tally = _("{number} found", number=found)
        return [f"{words_text(len(replies))}: ", (f"{tally}, {earned}", "bold")]
    word, verdict = replies[0]
    echo = shortened(turn.spelled(word), _LONGEST_ECHO)
    if verdict is Verdict.FOUND:
        remarks = [f"★ {letters_text(len(word))}!"] if len(word) >= LONG_WORD else []
        remarks += turn.view().praise(word)
        gap = " " if one_line else "\n"
        remark = gap + " · ".join(remarks) if remarks else ""
        return [(f"✓ {echo} {earned}", "bold $success"), (remark, "$primary")]
    sign, colour = ("=", "$warning") if verdict is Verdict.REPEATED else ("✗", "$error")
    gap = ": " if one_line else "\n"
    return [(f"{sign} {echo}", f"bold {colour}"), (gap + _why_refused(word, verdict, turn), colour)]


def _earned(points: int, turn: AnyTurn) -> str:
    """What words worth that many points earn this player: `+2`, or in a rush `+2, +6 s`."""
    gain = f"+{points * multiplier(turn.view().skill)}"
    if not turn.rules.seconds_per_point:
        return gain
    return f"{gain}, " + _("+{seconds} s", seconds=points * turn.rules.seconds_per_point)


def _why_refused(word: str, verdict: Verdict, turn: AnyTurn) -> str:
    view = turn.view()
    finders = view.finders or {}
    if verdict is Verdict.REPEATED and word in finders and word not in view.found:
        return _("already found by {name}", name=finders[word])
    return reason(verdict, turn.rules.min_length)
