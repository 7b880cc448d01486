"""Print mazes as a book.

`book` reads the settings, `ramp` or `series` makes the mazes, and `pages` lays them out as marks:
lines, icons and labels. `html` and `pdf` only draw those marks.

Lengths are in millimetres, measured from the top left of the page.
"""
