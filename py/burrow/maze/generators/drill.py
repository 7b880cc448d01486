"""Dig while the cell ahead is untouched; when stuck, go on from a random cell already dug."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, THINKING, Steps

ROCK, DUG = range(2)


def drill(grid: Grid, dice: Dice) -> Steps[None]:
    state = [ROCK] * grid.size
    restarts = [dice.choice(grid.cells)]
    state[restarts[0]] = DUG
    while restarts:
        cell = dice.take(restarts)
        while untouched := grid.neighbours_in(cell, state, ROCK):
            ahead = dice.choice(untouched)
            state[ahead] = DUG
            restarts.append(cell)
            yield CARVE, cell, ahead
            cell = ahead
        yield THINKING
