"""A book of mazes, of pencil puzzles or of both. The games make the puzzles, and `paper` the pages.

`book` reads the settings. `mix` makes the puzzles, and `changes` replaces or moves single ones.
"""
