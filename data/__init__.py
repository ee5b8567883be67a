"""Dice, word lists and definitions, installed as `boggle_tui.data`."""
