"""Definitions of English words, at the import path that docs/words.md offers."""

from boggle_tui.language.glossary import define
from boggle_tui.language.model import Sense

__all__ = ["Sense", "define"]
