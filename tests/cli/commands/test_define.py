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
    assert status == 1
    assert cafe["word"] == "cafe"
    assert cafe["accepted"] is True
    assert cafe["rare"] is False
    assert qat["rare"] is True
    assert list(cafe["senses"][0]) == ["lemma", "part", "gloss"]
    assert refused == {"word": "\\x1bxq", "accepted": False, "rare": False, "senses": []}


def test_a_word_that_the_player_accepted_counts(boggle):
    game = make_game(BOARD)
    game.session.toggle_accepted(play(game, "vwos"), "vwos")
    game.store.close()
    status, out, _ = boggle("define", "vwos")
    assert status == 0
    assert out == "vwos: counts, as a bonus (you accepted it)\n  no definition\n"
