"""One person's turn at the word game."""
