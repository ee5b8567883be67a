"""Widgets show what they are handed, and hold no rules."""
