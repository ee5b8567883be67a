"""Find the path of one word over a tray. Callers start with `paths`."""
