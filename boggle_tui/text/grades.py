"""What the grades are called."""

from boggle_tui.play.grades import Grade
from boggle_tui.text.translation import pgettext


def grade_name(grade: Grade) -> str:
    names = {
        # Translators: grades for a score, from the lowest to the highest, of 11 characters at most.
        Grade.WARMING_UP: pgettext("grade", "Warming up"),
        Grade.FAIR: pgettext("grade", "Fair"),
        Grade.GOOD: pgettext("grade", "Good"),
        Grade.GREAT: pgettext("grade", "Great"),
        Grade.EXPERT: pgettext("grade", "Expert"),
        Grade.MASTER: pgettext("grade", "Master"),
        Grade.PERFECT: pgettext("grade", "Perfect"),
    }
    return names[grade]
