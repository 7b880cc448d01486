"""Pages, fonts and PDF, for the books of either game. It knows neither.

A game hands in its puzzles as `puzzle.PrintedPuzzle`. `pages` lays them out as `marks`: lines,
icons and labels. `html`, `pdf` and `files` only draw those marks.

Lengths are in millimetres, measured from the top left of the page.
"""
