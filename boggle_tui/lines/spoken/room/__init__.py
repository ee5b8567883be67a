"""A guest's game night, by ear."""
