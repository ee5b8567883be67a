"""Boggle in the terminal. The library is `boggle_tui.engine`; the rest is the program."""

__version__ = "1.1.0"
