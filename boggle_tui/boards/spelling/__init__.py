"""A teacher's list of spelling words, read from plain lines or from one column of a table."""
