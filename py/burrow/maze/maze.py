"""A maze: a grid, the passages through it, and its two ends."""

import copy
from typing import Self

from burrow.maze.grids.grid import Grid


class Maze:
    def __init__(self, grid: Grid, *, walled: bool = True) -> None:
        self.grid = grid
        # For each cell, one bit for each side that is open.
        self.passages = bytearray(grid.size) if walled else bytearray(grid.inner_sides)
        self.start = grid.cells[0]
        self.goal = grid.cells[-1]
        # Gaps in the outer wall, as cell and side. They are drawn, but lead nowhere.
        self.doors: tuple[tuple[int, int], ...] = ()

    def exits(self, cell: int) -> list[int]:
        """The cells that are one move away, in clockwise order."""
        return self.grid.across(cell, self.passages[cell])

    def carve(self, cell: int, neighbour: int) -> None:
        """Open the wall between two neighbours."""
        side = self.grid.side
        self.passages[cell] |= 1 << side(cell, neighbour)
        self.passages[neighbour] |= 1 << side(neighbour, cell)

    def build(self, cell: int, neighbour: int) -> None:
        """Put up the wall between two neighbours."""
        side = self.grid.side
        self.passages[cell] &= ~(1 << side(cell, neighbour))
        self.passages[neighbour] &= ~(1 << side(neighbour, cell))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.passages = self.passages.copy()
        return twin
