"""Mazes as files. `reading.read` and `writing.write` are the two ways in."""
