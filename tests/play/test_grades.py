from hypothesis import given
from hypothesis import strategies as st

from boggle_tui.play.grades import Grade, grade_for, next_grade


def test_each_grade_starts_at_its_share():
    grades = [grade_for(points, 100) for points in (9, 10, 20, 35, 50, 70, 99, 100)]
    assert grades == [*list(Grade)[:-1], Grade.MASTER, Grade.PERFECT]
    assert next_grade(0, 0) is None


@given(st.integers(1, 300), st.data())
def test_the_next_grade_comes_with_just_those_points(total, data):
    points = data.draw(st.integers(0, total - 1))
    grade, needed = next_grade(points, total)
    assert grade_for(points + needed, total) == grade != grade_for(points, total)
    assert grade_for(points + needed - 1, total) == grade_for(points, total)
