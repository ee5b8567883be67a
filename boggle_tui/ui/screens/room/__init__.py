"""Game night: the screens of a live room, for its host and its guests."""
