"""Mazes for a book.

- `ramp` and `series` choose the mazes, with `sizing` and `names`. Each is made from a `recipe`.
- `themes` gives them shapes, captions and the `pictures` at their ends.
- `printed_maze` draws one, with a smooth `outline` if it is shaped.
"""
