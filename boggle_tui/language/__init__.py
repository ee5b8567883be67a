"""What differs between languages. `Language` says what that is, and `catalogue` finds each."""
