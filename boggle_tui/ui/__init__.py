"""The full-screen game. Only this package imports Textual."""

from boggle_tui.ui.terminal.environment import configure_textual

configure_textual()
