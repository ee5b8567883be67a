from boggle_tui.language.english import ENGLISH
from boggle_tui.play.marks import Mark
from boggle_tui.store.store import Store
from tests.helpers import BOARD, make_game, play, start


def test_an_accepted_word_counts_as_rare_in_this_round_and_later_ones_until_taken_back():
    game = make_game(BOARD)
    round = play(game, "tip vwos zzzq")
    assert [round.may_rule_on(word) for word in ("vwos", "tip", "zzzq")] == [True, False, False]
    game.session.toggle_accepted(round, "vwos")
    assert [summary.bonus for summary in game.store.summaries()] == [1]
    game.store.close()
    assert Store().round(round.id).me.found == ["tip", "vwos"]

    elsewhere = make_game("VWOS/XXXX", rival_1="champion")
    later = play(elsewhere, "vwos")
    assert later.marks("vwos", later.me) == [Mark.RARE, Mark.ACCEPTED]
    assert later.me.score == 1
    assert later.players[1].guesses.get("vwos") is None
    elsewhere.session.toggle_accepted(later, "vwos")
    elsewhere.store.close()
    assert later.me.incorrect == play(make_game("VWOS/XXXX"), "vwos").me.incorrect == ["vwos"]


def test_a_word_is_new_only_the_first_time_and_friends_add_none():
    play(make_game(BOARD), "tip xyz")
    play(make_game(BOARD, players=("A", "B")), "have")
    game = make_game(BOARD)
    play(game, "shave")
    _, turn = start(game, "tip have shave")
    assert turn.view().new_words == {"have"}
    assert make_game().session.history.collection(ENGLISH).words == {"tip", "shave"}
