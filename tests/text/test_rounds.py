from boggle_tui.play.grades import Grade
from boggle_tui.play.review import Review
from boggle_tui.text.grades import grade_name
from boggle_tui.text.rounds import drill_report, no_words_note
from tests.helpers import make_round


def test_the_grades_names():
    names = ["Warming up", "Fair", "Good", "Great", "Expert", "Master", "Perfect"]
    assert [grade_name(grade) for grade in Grade] == names


def test_a_board_with_no_words():
    assert no_words_note(has_rare_words=False) == "This board has no words."
    assert no_words_note(has_rare_words=True) == "This board has no common words."


def test_the_drills_report():
    review = Review(make_round(guesses="tip", planted=("tip", "have", "shave")))
    assert drill_report(review) == ["Caught 1 of 3 planted: tip.", "Not caught: have shave."]
