"""Live rooms: one host, and guests in browsers or terminals. See docs/protocol.md."""
