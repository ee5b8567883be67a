"""Builds the word lists and definitions in data/."""
