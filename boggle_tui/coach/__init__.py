"""Facts about a player's history, as identifiers and numbers. `text/` words them."""
