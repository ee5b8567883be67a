"""The settings that Textual reads from the environment as it is imported."""

import os

# At Textual's usual 60, the shake's 500 painted steps would take 8 seconds.
FRAMES_PER_SECOND = 1000


def configure_textual() -> None:
    """Set Textual's environment variables. It must be called before Textual is imported."""
    os.environ.setdefault("TEXTUAL_FPS", str(FRAMES_PER_SECOND))
    # The game needs nothing of kitty's key protocol, which breaks input methods and other layouts.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
