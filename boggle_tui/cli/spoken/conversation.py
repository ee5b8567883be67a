"""Round after round, by ear."""

from boggle_tui.cli.plain.lines import Troubles, read_line, say
from boggle_tui.cli.spoken.spoken_review import SpokenReview
from boggle_tui.cli.spoken.spoken_turn import Ending, SpokenTurn
from boggle_tui.coach.drill import NOTHING_TO_DRILL
from boggle_tui.game.dealer import Dealer
from boggle_tui.game.request import DRILL, Request
from boggle_tui.play.round import Round


def converse(dealer: Dealer, request: Request, *, share: bool, resume: bool) -> None:
    troubles = Troubles(dealer.logbook)

    def another_after(round: Round) -> bool:
        troubles.tell()
        if request == DRILL and not round.planted:
            say(NOTHING_TO_DRILL)
        ending = _play(dealer, round)
        if ending == "new":
            dealer.abandon(round)
        if ending != "finished":
            return ending == "new"
        review = SpokenReview(dealer, round)
        review.tell(share=share)
        troubles.tell()
        return review.wants_another()

    left_off = dealer.left_off(anything=resume)
    if left_off and not left_off.at_a_table:
        dealer.scorekeeper.resume(left_off)
    if left_off and not left_off.finished:
        say("This is your unfinished round. ?new starts another.")
    round = left_off if left_off and not left_off.finished else dealer.deal(request).round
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
