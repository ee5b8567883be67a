"""Game night: one host, and guests in browsers or terminals. docs/protocol.md has the wire."""
