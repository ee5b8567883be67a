"""What an English word means, under the name that the manual promises."""

from boggle_tui.language.glossary import define
from boggle_tui.language.model import Sense

__all__ = ["Sense", "define"]
