"""Keep a list of live cells, and dig on from the newest or from a random one.

Always taking the newest gives the backtracker. Always taking a random one is close to Prim.
"""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, LEAVE, Steps

NEWEST_CHANCE = 0.75


def growing_tree(grid: Grid, dice: Dice) -> Steps[None]:
    dug = bytearray(grid.size)
    live = [dice.choice(grid.cells)]
    dug[live[0]] = True
    oldest = 0
    while oldest < len(live):
        is_newest = dice.chance(NEWEST_CHANCE)
        index = -1 if is_newest else oldest + dice.below(len(live) - oldest)
        cell = live[index]
        if untouched := [near for near in grid.neighbours(cell) if not dug[near]]:
            ahead = dice.choice(untouched)
            dug[ahead] = True
            live.append(ahead)
            yield CARVE, cell, ahead
        else:
            if is_newest:
                live.pop()
            else:  # Deleting from the middle of a list is slow, so the oldest cell moves in here.
                live[index] = live[oldest]
                oldest += 1
            yield LEAVE, cell, cell
