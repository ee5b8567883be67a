"""The shake."""
