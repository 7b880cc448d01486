"""The frame around the views: the address, the status line, long work and Help."""
