"""Live rooms: one host, and guests in browsers or terminals. See docs/protocol.md.

`Room` has the rules and no I/O, and `Host` puts one on the network. `Guest` is a terminal's seat in
it, and `page/` is a browser's. The front ends reach both through `RoomSession`.
"""
