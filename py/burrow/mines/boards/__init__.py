"""Boards: the cells of a field, their outlines, and the sets of cells whose mines are counted.

`board` defines a board. `grids` makes the rectangular ones, and `tilings` has the shapes of cells.
"""
