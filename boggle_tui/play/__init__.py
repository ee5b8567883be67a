"""The rules of a round. They return identifiers and numbers, which `text/` turns into sentences."""
