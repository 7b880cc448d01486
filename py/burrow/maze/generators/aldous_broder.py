"""Aldous-Broder: wander at random, and dig whenever you enter a cell for the first time.

Every possible maze is equally likely, but finding the last few cells takes very long.
"""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, VISIT, Steps


def aldous_broder(grid: Grid, dice: Dice) -> Steps[None]:
    dug = bytearray(grid.size)
    walk = grid.wander(dice.choice(grid.cells), dice)
    cell = next(walk)
    dug[cell] = True
    left = len(grid.cells) - 1
    while left:
        ahead = next(walk)
        if dug[ahead]:
            yield VISIT, cell, ahead
        else:
            dug[ahead] = True
            left -= 1
            yield CARVE, cell, ahead
        cell = ahead
