"""Past rounds, the trend and the records."""
