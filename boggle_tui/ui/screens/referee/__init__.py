"""The referee's screens: typing in a list, the reckoning, and correcting a list from either."""
