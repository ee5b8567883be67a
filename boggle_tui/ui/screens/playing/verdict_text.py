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
    rules, view = turn.rules, turn.view()
    plain, gap = sum(reply.points for reply in replies), " " if one_line else "\n"
    gain = plain * multiplier(view.skill)
    earned = _("+{seconds} s", seconds=plain * rules.seconds_per_point)
    seconds = f", {earned}" if rules.seconds_per_point else ""
    if len(replies) > 1:
        found = sum(reply.verdict is Verdict.FOUND for reply in replies)
        tally = _("{number} found", number=found)
        return [f"{words_text(len(replies))}: ", (f"{tally}, +{gain}{seconds}", "bold")]
    word, verdict = replies[0]
    echo = shortened(turn.spelled(word), _LONGEST_ECHO)
    if verdict is Verdict.FOUND:
        cheers = [f"★ {letters_text(len(word))}!"] if len(word) >= LONG_WORD else []
        remarks = cheers + view.praise(word)
        remark = gap + " · ".join(remarks) if remarks else ""
        return [(f"✓ {echo} +{gain}{seconds}", "bold $success"), (remark, "$primary")]
    sign, colour = ("=", "$warning") if verdict is Verdict.REPEATED else ("✗", "$error")
    why = reason(verdict, rules.min_length)
    if (
        verdict is Verdict.REPEATED
        and word in (finders := view.finders or {})
        and word not in view.found
    ):
        why = _("already found by {name}", name=finders[word])
    return [(f"{sign} {echo}", f"bold {colour}"), ((": " if one_line else gap) + why, colour)]
