"""Saving what can still be read of a damaged database file."""
