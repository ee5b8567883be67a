"""Round after round, by ear."""

import sys

from boggle_tui.lines.dialogue import SavingNotices, agrees, interrupting, read_line, say
from boggle_tui.lines.saving import saving_on_signals
from boggle_tui.lines.spoken.review import SpokenReview
from boggle_tui.lines.spoken.turn import Ending, SpokenTurn
from boggle_tui.lines.streams import is_terminal
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.session.request import DRILL, ORDINARY
from boggle_tui.session.session import Session
from boggle_tui.text.contests import match_report
from boggle_tui.text.hunts import OVERTIME
from boggle_tui.text.rounds import NOTHING_TO_DRILL
from boggle_tui.text.scoring import level_sentences
from boggle_tui.text.translation import N_, _, ngettext

_KEPT = N_("The round is kept. A start with no options for the round resumes it.")
_DAILY_KEPT = N_("The round is kept. Asking for that daily again resumes it.")
_HUNT_KEPT = N_("The hunt is kept. ?hunt resumes it, on any day.")


def converse(session: Session, *, share: bool) -> None:
    """Play rounds as a conversation until the player stops. `share` reads out each one's codes."""
    notices = SavingNotices(session.history)
    if session.settings.choices.reader == "on":
        say(_("Playing by ear, as you chose. ?forget brings back the full screen."))
    unfinished = _resume(session)
    with saving_on_signals(session.history):
        round = unfinished or _deal(session)
        while _play_round(session, round, notices, share):
            hunt = _resume(session) if session.next_is_a_hunt else None
            round = hunt or _deal(session)


def _play_round(session: Session, round: Round, notices: SavingNotices, share: bool) -> bool:
    """Play the round and review it, and return whether the player wants another."""
    notices.tell()
    if session.next_request == DRILL and not round.planted:
        say(_(NOTHING_TO_DRILL))
    try:
        ending = _play_turns(session, round)
    except KeyboardInterrupt:
        _tell_kept(session, round, notices, interrupted=True)
        raise
    if ending == "quit":
        _tell_kept(session, round, notices)
        return False
    if ending == "new":
        session.abandon(round)
        if session.keeps_for_later(round):
            _tell_kept(session, round, notices)
        return True
    _offer_overtime(session, round)
    review = SpokenReview(session, round)
    review.tell(share=share)
    notices.tell()
    return review.wants_another()


def _tell_kept(
    session: Session, round: Round, notices: SavingNotices, *, interrupted: bool = False
) -> None:
    """Say how to resume the round, if it was begun and has been saved unfinished."""
    text = _(_HUNT_KEPT if round.is_hunt else _DAILY_KEPT if round.daily_try else _KEPT)
    begun = round.turn or round.clock.elapsed
    if begun and not round.finished and session.history.wait_for_writes():
        say(interrupting(text) if interrupted else text)
    notices.tell()


def _resume(session: Session) -> Round | None:
    """Carry on from where the player left off, and return the unfinished round if there is one."""
    left_off = session.left_off()
    if left_off is None:
        return None
    # The conversation can finish a referee's lists, but only `referee` asks for the next board.
    if not left_off.refereed:
        session.resume(left_off)
    if not left_off.finished:
        if left_off.is_hunt:
            say(_("This is your unfinished hunt. ?new starts another."))
        else:
            say(_("This is your unfinished round. ?new starts another."))
        return left_off
    if not left_off.refereed:
        standing = match_report(Reckoning(left_off))
        say(_("This is your unfinished match. {standing}.", standing=standing))
    return None


def _deal(session: Session) -> Round:
    """The next round. Before a daily's one try is used up, the player may turn it down."""
    day = session.next_request.daily_of(session.history.today)
    if day and session.daily_try(day) == "first":
        say(_("Only your first try at the daily board counts, and hearing the board begins it."))
        # A script's next line is already a guess.
        if is_terminal(sys.stdin) and not agrees(_("Are you ready for it? Yes or no.")):
            say(_("Here is an ordinary round. ?daily brings the daily back."))
            session.play_next(ORDINARY)
    return session.deal().round


def _play_turns(session: Session, round: Round) -> Ending:
    """Play the turns that the round has left, and return how the last of them ended."""
    while not round.finished:
        turn = session.start_turn(round)
        if turn.name:
            say(_("{name}'s turn. Press Enter when ready.", name=turn.name))
            read_line()
        if round.contested and round.scoring.has_levels:
            say(level_sentences(round))
        if (ending := SpokenTurn(session, turn, round).play()) != "finished":
            return ending
        session.end_turn(round)
    return "finished"


def _offer_overtime(session: Session, round: Round) -> None:
    question = _("Keep hunting before you hear the answers? {note} Yes or no.", note=_(OVERTIME))
    if round.has_overtime and is_terminal(sys.stdin) and agrees(question):
        overtime = session.start_overtime(round)
        SpokenTurn(session, overtime, round, overtime=True).play()
        session.end_overtime(round, overtime)
        late = len(round.late_words)
        found = ngettext(
            "You found {count} word after time.", "You found {count} words after time.", late
        )
        say(found if late else _("You found no word after time."))
