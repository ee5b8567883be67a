"""What a history teaches. No terminal and no database."""
