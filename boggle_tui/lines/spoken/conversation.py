"""Round after round, by ear."""

from boggle_tui.coach.drill import NOTHING_TO_DRILL
from boggle_tui.lines.dialogue import Troubles, interrupting, read_line, say
from boggle_tui.lines.saving import saving_on_signals
from boggle_tui.lines.spoken.review import SpokenReview
from boggle_tui.lines.spoken.turn import Ending, SpokenTurn
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import DRILL, ORDINARY, Request

_KEPT = "The round is kept. A start with no options for the round resumes it."


def converse(dealer: Dealer, request: Request, *, share: bool, resume: bool) -> None:
    troubles = Troubles(dealer.logbook)

    def tell_kept(round: Round, text: str) -> None:
        begun = round.turn or round.clock.elapsed
        if begun and not round.finished and dealer.logbook.wait_for_writes():
            say(text)
        troubles.tell()

    def another_after(round: Round) -> bool:
        troubles.tell()
        if request == DRILL and not round.planted:
            say(NOTHING_TO_DRILL)
        try:
            ending = _play(dealer, round)
        except KeyboardInterrupt:
            tell_kept(round, interrupting(_KEPT))
            raise
        if ending == "quit":
            tell_kept(round, _KEPT)
        if ending == "new":
            dealer.abandon(round)
        if ending != "finished":
            return ending == "new"
        review = SpokenReview(dealer, round)
        review.tell(share=share)
        troubles.tell()
        return review.wants_another()

    if dealer.setup.choices.reader == "on":
        say("Playing by ear, as you chose. ?forget brings back the full screen.")
    left_off = dealer.left_off(anything=resume)
    if left_off and not left_off.at_a_table:
        dealer.scorekeeper.resume(left_off)
        dealer.setup.play_on_from(left_off)
        if left_off.finished:
            say(f"This is your unfinished match. {Reckoning(left_off).match_report}.")
    unfinished = left_off if left_off and not left_off.finished else None
    if unfinished:
        say("This is your unfinished round. ?new starts another.")
        request = DRILL if unfinished.origin == "drill" else ORDINARY
    with saving_on_signals(dealer.logbook):
        round = unfinished or dealer.deal(request).round
        while another_after(round):
            round = dealer.deal(request.follow_up).round


def _play(dealer: Dealer, round: Round) -> Ending:
    while not round.finished:
        turn = dealer.turn(round)
        if turn.name:
            say(f"{turn.name}'s turn. Press Enter when ready.")
            read_line()
        if (ending := SpokenTurn(dealer, turn).play()) != "finished":
            return ending
        turn.end()
    return "finished"
