"""The command line: its options, the commands and the plain games."""
