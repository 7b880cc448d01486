"""Dig on at random; at a dead end, back up to the last cell with rock beside it."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, LEAVE, Steps


def backtracker(grid: Grid, dice: Dice) -> Steps[None]:
    dug = bytearray(grid.size)
    path = [dice.choice(grid.cells)]
    dug[path[0]] = True
    while path:
        cell = path[-1]
        untouched = [near for near in grid.neighbours(cell) if not dug[near]]
        if untouched:
            ahead = dice.choice(untouched)
            dug[ahead] = True
            path.append(ahead)
            yield CARVE, cell, ahead
        else:
            path.pop()
            yield LEAVE, path[-1] if path else cell, cell
