"""Round after round, by ear."""

from boggle_tui.lines.dialogue import SavingNotices, interrupting, read_line, say
from boggle_tui.lines.saving import saving_on_signals
from boggle_tui.lines.spoken.review import SpokenReview
from boggle_tui.lines.spoken.turn import Ending, SpokenTurn
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.session.request import DRILL
from boggle_tui.session.session import Session
from boggle_tui.text.contests import match_report
from boggle_tui.text.rounds import NOTHING_TO_DRILL

_KEPT = "The round is kept. A start with no options for the round resumes it."


def converse(session: Session, *, share: bool) -> None:
    """Play rounds as a conversation until the player stops. `share` reads out each one's codes."""
    notices = SavingNotices(session.history)

    def tell_kept(round: Round, text: str) -> None:
        begun = round.turn or round.clock.elapsed
        if begun and not round.finished and session.history.wait_for_writes():
            say(text)
        notices.tell()

    def another_after(round: Round) -> bool:
        notices.tell()
        if session.next_request == DRILL and not round.planted:
            say(NOTHING_TO_DRILL)
        try:
            ending = _play(session, round)
        except KeyboardInterrupt:
            tell_kept(round, interrupting(_KEPT))
            raise
        if ending == "quit":
            tell_kept(round, _KEPT)
        if ending == "new":
            session.abandon(round)
        if ending != "finished":
            return ending == "new"
        review = SpokenReview(session, round)
        review.tell(share=share)
        notices.tell()
        return review.wants_another()

    if session.settings.choices.reader == "on":
        say("Playing by ear, as you chose. ?forget brings back the full screen.")
    unfinished = _resume(session)
    with saving_on_signals(session.history):
        round = unfinished or session.deal().round
        while another_after(round):
            round = session.deal().round


def _resume(session: Session) -> Round | None:
    """Carry on from where the player left off, and return the unfinished round if there is one."""
    left_off = session.left_off()
    if left_off is None:
        return None
    # The conversation can finish a referee's lists, but only `referee` asks for the next board.
    if not left_off.refereed:
        session.resume(left_off)
    if not left_off.finished:
        say("This is your unfinished round. ?new starts another.")
        return left_off
    if not left_off.refereed:
        say(f"This is your unfinished match. {match_report(Reckoning(left_off))}.")
    return None


def _play(session: Session, round: Round) -> Ending:
    """Play the turns that the round has left, and return how the last of them ended."""
    while not round.finished:
        turn = session.start_turn(round)
        if turn.name:
            say(f"{turn.name}'s turn. Press Enter when ready.")
            read_line()
        if (ending := SpokenTurn(session, turn, round).play()) != "finished":
            return ending
        session.end_turn(round)
    return "finished"
