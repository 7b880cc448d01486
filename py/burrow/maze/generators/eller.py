"""Eller: row by row, join some neighbours, then drop at least once from every region."""

from itertools import pairwise

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.regions import Regions
from burrow.maze.steps import CARVE, THINKING, Steps

JOIN_CHANCE = 0.5
DROP_CHANCE = 0.5  # The chance that a cell digs down, besides the one in each region that must.


def eller(grid: Grid, dice: Dice) -> Steps[None]:
    regions = Regions(grid.size)
    for row in grid.rows:
        is_last = row is grid.rows[-1]
        for cell, beside in pairwise(row):
            if (is_last or dice.chance(JOIN_CHANCE)) and regions.join(cell, beside):
                yield CARVE, cell, beside
        if is_last:
            return
        members: dict[int, list[int]] = {}
        for cell in row:
            members.setdefault(regions.find(cell), []).append(cell)
        for cells in members.values():
            must_drop = dice.choice(cells)
            for cell in cells:
                if cell == must_drop or dice.chance(DROP_CHANCE):
                    below = dice.choice([near for near in grid.neighbours(cell) if near > row[-1]])
                    yield (CARVE, cell, below) if regions.join(cell, below) else THINKING
