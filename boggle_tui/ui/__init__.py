"""The full-screen game. Only this package imports Textual."""

import os

FRAMES_PER_SECOND = 1000

# Textual reads this as it is imported. At its usual 60, 500 painted steps would take 8 seconds.
os.environ.setdefault("TEXTUAL_FPS", str(FRAMES_PER_SECOND))
# The game needs nothing of the kitty key protocol, which breaks input methods and other layouts.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
