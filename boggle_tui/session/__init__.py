"""What every front end holds: the dealer, and a turn."""
