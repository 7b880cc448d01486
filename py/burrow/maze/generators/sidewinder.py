"""Dig a run along the row; end it at random, with one passage up from somewhere in it."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, Steps


def sidewinder(grid: Grid, dice: Dice) -> Steps[None]:
    for row in grid.rows:
        is_first = row is grid.rows[0]
        run = []
        for cell in row:
            run.append(cell)
            if cell != row[-1] and (is_first or dice.chance(0.5)):
                yield CARVE, cell, cell + 1
            elif not is_first:
                chosen = dice.choice(run)
                above = [near for near in grid.neighbours(chosen) if near < row[0]]
                yield CARVE, dice.choice(above), chosen
                run = []
