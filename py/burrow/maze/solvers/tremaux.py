"""Trémaux: chalk each passage that you walk, and never walk one a third time.

If a fresh passage leads to a place where you have been, turn back. At the goal, the passages
with just one mark are the route.
"""

from burrow.maze.maze import Maze
from burrow.maze.steps import LEAVE, NO_ROUTE, VISIT, Solution, Steps


def tremaux(maze: Maze) -> Steps[Solution]:
    fresh = maze.copy()  # This copy has only the passages that are not yet chalked.
    been = bytearray(maze.grid.size)
    been[maze.start] = True
    marked_once = [maze.start]
    yield VISIT, maze.start, maze.start
    while marked_once:
        cell = marked_once[-1]
        if cell in maze.goals:
            return Solution(marked_once, "found")
        if exits := fresh.exits(cell):
            ahead = exits[-1]
            fresh.build(cell, ahead)
            yield VISIT, cell, ahead
            if been[ahead]:
                yield VISIT, ahead, cell
            else:
                been[ahead] = True
                marked_once.append(ahead)
        else:
            marked_once.pop()
            yield LEAVE, marked_once[-1] if marked_once else cell, cell
    return NO_ROUTE
