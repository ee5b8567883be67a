"""English, the language of a game in which none was chosen."""

from boggle_tui.language.catalogue import language

ENGLISH = language("en")
