import pytest

from boggle_tui.engine import InputError, Tray, parse_board
from boggle_tui.engine.tray import check_size
from tests.engine.brute_force import touch, tray_of


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 5), (5, 1), (3, 4), (4, 4)])
def test_neighbours_touch_by_a_side_or_a_corner(rows, columns):
    tray, cells = Tray(("a",) * rows * columns, columns), range(rows * columns)
    assert tray.rows == rows
    for cell in cells:
        assert list(tray.neighbours[cell]) == [near for near in cells if touch(tray, cell, near)]


def test_the_grid_shows_faces_as_printed():
    assert tray_of("qu th ñ/ß # a").grid == [["Qu", "Th", "Ñ"], ["ß", "#", "A"]]


@pytest.mark.parametrize(
    ("faces", "text"),
    [("ab/cd", "AB/CD"), ("qu u/a b", "QuU/AB"), ("th e/# qu", "Th E/# Qu"), ("cat", "CAT/")],
)
def test_its_text_reads_back(faces, text):
    assert str(tray_of(faces)) == text
    assert parse_board(text, warn=lambda note: None) == tray_of(faces)


@pytest.mark.parametrize(
    ("rows", "columns", "cause"),
    [(201, 200, "more than the limit"), (1, 40_001, "more than the limit"), (0, 4, "empty")],
)
def test_a_size_past_the_limits_is_refused(rows, columns, cause):
    with pytest.raises(InputError, match=cause):
        check_size(rows, columns)
