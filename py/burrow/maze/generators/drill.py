"""Dig while the cell ahead is untouched; when stuck, go on from a random cell already dug."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, THINKING, Steps


def drill(grid: Grid, dice: Dice) -> Steps[None]:
    dug = bytearray(grid.size)
    restarts = [dice.choice(grid.cells)]
    dug[restarts[0]] = True
    while restarts:
        cell = dice.take(restarts)
        while untouched := [near for near in grid.neighbours(cell) if not dug[near]]:
            ahead = dice.choice(untouched)
            dug[ahead] = True
            restarts.append(cell)
            yield CARVE, cell, ahead
            cell = ahead
        yield THINKING
