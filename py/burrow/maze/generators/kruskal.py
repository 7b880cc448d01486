"""Kruskal: take the walls in random order, and open each that parts two separate regions."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.regions import Regions
from burrow.maze.steps import CARVE, THINKING, Steps


def kruskal(grid: Grid, dice: Dice) -> Steps[None]:
    walls = []
    for cell in grid.cells:
        # A wall is stored as one int, since millions of tuples would slow the garbage collector.
        walls += [cell * grid.size + near for near in grid.neighbours(cell) if near > cell]
        yield THINKING
    regions = Regions(grid.size)
    while walls:
        cell, near = divmod(dice.take(walls), grid.size)
        yield (CARVE, cell, near) if regions.join(cell, near) else THINKING
