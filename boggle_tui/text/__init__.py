"""The sentences that several front ends share. Each is written whole, in one place."""
