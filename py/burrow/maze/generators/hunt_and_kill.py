"""Dig at random until stuck; then hunt, in reading order, for rock beside the maze."""

from heapq import heappop, heappush

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, THINKING, Steps


def hunt_and_kill(grid: Grid, dice: Dice) -> Steps[None]:
    dug = bytearray(grid.size)
    # A heap of the cells beside the maze finds the first without scanning the grid again.
    prey = [dice.choice(grid.cells)]
    while prey:
        cell = heappop(prey)
        if dug[cell]:
            yield THINKING
            continue
        dug[cell] = True
        if in_maze := [near for near in grid.neighbours(cell) if dug[near]]:
            yield CARVE, dice.choice(in_maze), cell
        while untouched := [near for near in grid.neighbours(cell) if not dug[near]]:
            ahead = dice.take(untouched)
            for passed in untouched:
                heappush(prey, passed)
            dug[ahead] = True
            yield CARVE, cell, ahead
            cell = ahead
