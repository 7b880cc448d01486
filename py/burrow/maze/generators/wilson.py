"""Wilson: wander until you meet the maze, forgetting every loop, then dig the way you came.

Every possible maze is equally likely.
"""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, LEAVE, THINKING, VISIT, Steps

ROCK, ON_WALK, DUG = range(3)


def wilson(grid: Grid, dice: Dice) -> Steps[None]:
    state = [ROCK] * grid.size
    state[dice.choice(grid.cells)] = DUG
    for first in grid.cells:
        if state[first] == DUG:
            yield THINKING
            continue
        walk: list[int] = []
        for cell in grid.wander(first, dice):
            if state[cell] == ROCK:
                state[cell] = ON_WALK
                yield VISIT, walk[-1] if walk else cell, cell
                walk.append(cell)
            elif state[cell] == ON_WALK:
                while walk[-1] != cell:
                    forgotten = walk.pop()
                    state[forgotten] = ROCK
                    yield LEAVE, cell, forgotten
            else:
                break
        for earlier in reversed(walk):
            state[earlier] = DUG
            yield CARVE, cell, earlier
            cell = earlier
