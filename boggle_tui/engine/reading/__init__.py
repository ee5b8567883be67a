"""Readers of boards, dice and word lists, in the forms that docs/files.md lists."""
