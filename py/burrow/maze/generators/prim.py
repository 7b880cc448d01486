"""Prim: join a random cell of the frontier to the maze, until no frontier is left."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, QUEUE, Steps

ROCK, FRONTIER, DUG = range(3)


def prim(grid: Grid, dice: Dice) -> Steps[None]:
    state = [ROCK] * grid.size
    frontier = [dice.choice(grid.cells)]
    while frontier:
        cell = dice.take(frontier)
        state[cell] = DUG
        if in_maze := grid.neighbours_in(cell, state, DUG):
            yield CARVE, dice.choice(in_maze), cell
        for near in grid.neighbours_in(cell, state, ROCK):
            state[near] = FRONTIER
            frontier.append(near)
            yield QUEUE, cell, near
