"""Take the cells in the order found, so nearer before farther.

The first route has the fewest moves. It knows nothing of what they cost.
"""

from collections import deque

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.solvers.search import trace_back
from burrow.maze.steps import NO_ROUTE, QUEUE, VISIT, Solution, Steps


def breadth_first(maze: Maze) -> Steps[Solution]:
    came_from = [NOWHERE] * maze.grid.size
    came_from[maze.start] = maze.start
    queue = deque([maze.start])
    while queue:
        cell = queue.popleft()
        yield VISIT, came_from[cell], cell
        if cell in maze.goals:
            return Solution(trace_back(came_from, cell)[::-1], "found")
        for near in maze.exits(cell):
            if came_from[near] == NOWHERE:
                came_from[near] = cell
                queue.append(near)
                yield QUEUE, cell, near
    return NO_ROUTE
