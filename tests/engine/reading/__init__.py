from pathlib import Path

FAULTS = Path(__file__).parent / "faults"
"""Files that are easy to misread."""
