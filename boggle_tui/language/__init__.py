"""What differs between languages. `Language` says what that is, and English is the first."""
