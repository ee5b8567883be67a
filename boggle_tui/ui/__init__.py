"""The full-screen game. Only this package imports Textual."""

import os

FRAMES_PER_SECOND = 480

# Textual reads this as it is imported. At its usual 60, 500 painted steps would take 8 seconds.
os.environ.setdefault("TEXTUAL_FPS", str(FRAMES_PER_SECOND))
