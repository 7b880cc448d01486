"""Put up each wall by chance. There may be loops, closed rooms and no way out."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import BUILD, THINKING, Steps


def scatter(grid: Grid, dice: Dice, density: float) -> Steps[None]:
    for cell in grid.cells:
        for near in grid.neighbours(cell):
            if near > cell and dice.chance(density):
                yield BUILD, cell, near
        yield THINKING
