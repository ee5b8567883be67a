"""The dice and the words. Standard library only: no terminal and no clock."""
