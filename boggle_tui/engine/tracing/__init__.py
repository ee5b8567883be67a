"""One word's path. `paths` is the way in; the careful search for repetitive trays is behind it."""
