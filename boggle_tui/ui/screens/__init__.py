"""A module for each screen, or a folder where it has widgets of its own."""
