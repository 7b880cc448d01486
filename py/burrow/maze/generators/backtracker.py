"""Dig on at random; at a dead end, back up to the last cell with rock beside it."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, LEAVE, Steps

ROCK, DUG = range(2)


def backtracker(grid: Grid, dice: Dice) -> Steps[None]:
    state = [ROCK] * grid.size
    path = [dice.choice(grid.cells)]
    state[path[0]] = DUG
    while path:
        cell = path[-1]
        untouched = grid.neighbours_in(cell, state, ROCK)
        if untouched:
            ahead = dice.choice(untouched)
            state[ahead] = DUG
            path.append(ahead)
            yield CARVE, cell, ahead
        else:
            path.pop()
            yield LEAVE, path[-1] if path else cell, cell
