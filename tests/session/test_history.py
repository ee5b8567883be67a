from boggle_tui.coach.habits import ANAGRAMS, ENDINGS, RECENT_ROUNDS
from boggle_tui.language.english import ENGLISH
from tests.helpers import BOARD, make_game, play


def test_the_weakness_is_of_the_latest_rounds_that_were_played_alone():
    def weakness_after(rounds, guess, **options):
        game = make_game(BOARD, words="shave shaves tip pit", **options)
        for _ in range(rounds):
            play(game, guess)
        return game.session.history.weakness(game.session.history.summaries(), ENGLISH)

    assert weakness_after(12, "shave") == (ENDINGS, 36, 12)
    assert weakness_after(2, "tip", players=("A", "B")) == (ENDINGS, 36, 12)
    assert weakness_after(RECENT_ROUNDS, "tip") == (ANAGRAMS, RECENT_ROUNDS, RECENT_ROUNDS)
