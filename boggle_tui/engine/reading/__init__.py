"""Files as people save them. All the guesswork is in here; docs/files.md lists the forms."""
