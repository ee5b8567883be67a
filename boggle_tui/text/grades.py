"""What the grades are called."""

from boggle_tui.play.grades import Grade

GRADE_NAMES = {
    Grade.WARMING_UP: "Warming up",
    Grade.FAIR: "Fair",
    Grade.GOOD: "Good",
    Grade.GREAT: "Great",
    Grade.EXPERT: "Expert",
    Grade.MASTER: "Master",
    Grade.PERFECT: "Perfect",
}
