"""The rules of a round. No terminal and no database."""
