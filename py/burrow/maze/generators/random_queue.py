"""Keep the frontier in a deque, and toss a coin for which end to add to or take from."""

from collections import deque

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, QUEUE, THINKING, Steps


def random_queue(grid: Grid, dice: Dice) -> Steps[None]:
    dug = bytearray(grid.size)
    first = dice.choice(grid.cells)
    frontier = deque([(first, first)])
    while frontier:
        origin, cell = frontier.pop() if dice.chance(0.5) else frontier.popleft()
        if dug[cell]:
            yield THINKING
            continue
        dug[cell] = True
        if cell != first:
            yield CARVE, origin, cell
        for near in dice.shuffled(grid.neighbours(cell)):
            if not dug[near]:
                add = frontier.append if dice.chance(0.5) else frontier.appendleft
                add((cell, near))
                yield QUEUE, cell, near
