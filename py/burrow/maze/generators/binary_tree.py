"""From each cell, dig either up to the row before or on to the next cell of its own row."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, Steps


def binary_tree(grid: Grid, dice: Dice) -> Steps[None]:
    for row in grid.rows:
        for cell in row:
            above = [near for near in grid.neighbours(cell) if near < row[0]]
            if cell != row[-1] and (not above or dice.chance(0.5)):
                yield CARVE, cell + 1, cell
            elif above:
                yield CARVE, dice.choice(above), cell
