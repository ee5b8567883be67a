"""The games, line by line."""
