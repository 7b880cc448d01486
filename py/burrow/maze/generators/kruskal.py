"""Kruskal: take the walls in random order, and open each that parts two separate regions."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.regions import Regions
from burrow.maze.steps import CARVE, THINKING, Steps


def kruskal(grid: Grid, dice: Dice) -> Steps[None]:
    walls = []
    for cell in grid.cells:
        # One int a wall: millions of pairs would keep the garbage collector busy.
        walls += [cell * grid.size + near for near in grid.neighbours(cell) if near > cell]
        yield THINKING
    regions = Regions(grid.size)
    while walls:
        cell, near = divmod(dice.take(walls), grid.size)
        yield (CARVE, cell, near) if regions.join(cell, near) else THINKING
