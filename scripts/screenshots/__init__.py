"""Remakes screenshots/ from the real program: `python -m scripts.screenshots`."""
