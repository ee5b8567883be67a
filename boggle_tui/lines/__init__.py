"""The games that go line by line, for scripts and by ear, and the input and output they share."""
