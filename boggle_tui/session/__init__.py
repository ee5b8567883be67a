"""The middle of the program: one `Session` runs the rounds under every front end."""
