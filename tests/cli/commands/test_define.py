import json

from tests.helpers import BOARD, make_game, play


def test_it_says_whether_each_word_counts_and_what_it_means(boggle):
    status, out, _ = boggle("define", "WOLVES", "qat")
    assert status == 0
    assert out.startswith("wolves: counts\n  (wolf) n. ")
    assert "qat: counts, as a bonus (rare)" in out


def test_json_and_status_1_for_a_refused_word(boggle):
    status, out, _ = boggle("define", "--json", "Café", "qat", "\x1bxq")
    cafe, qat, refused = json.loads(out)
    assert (status, cafe["word"], cafe["accepted"], cafe["rare"], qat["rare"]) == (
        1,
        "cafe",
        True,
        False,
        True,
    )
    assert list(cafe["senses"][0]) == ["lemma", "part", "gloss"]
    assert refused == {"word": "\\x1bxq", "accepted": False, "rare": False, "senses": []}


def test_a_word_that_the_player_accepted_counts(boggle):
    game = make_game(BOARD)
    game.session.toggle_accepted(play(game, "vwos"), "vwos")
    game.store.close()
    assert boggle("define", "vwos")[:2] == (0, "vwos: counts, as a bonus (you accepted it)\n")
