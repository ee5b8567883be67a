from boggle_tui.engine import points
from boggle_tui.engine.scoring import score


def test_points_by_length():
    assert [points("a" * length) for length in (3, 4, 5, 6, 7, 8, 45)] == [1, 1, 2, 3, 5, 11, 11]


def test_qu_counts_as_two_letters():
    assert points("quite") == 2


def test_a_score_is_the_sum():
    assert score(["cat", "quite", "notebook"]) == 14
    assert score([]) == 0
