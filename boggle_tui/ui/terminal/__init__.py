"""The real terminal: its odd bytes, its slow links, and the ways in which it goes away."""
