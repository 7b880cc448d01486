"""Pencil puzzles for a book: `printed_field` draws one, and `ramp` makes them grade by grade."""
