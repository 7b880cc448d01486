"""A*: take the cell with the lowest f = g + h; of equals, the nearest to the goal.

g is the cost of reaching it, and h the least that the rest could cost. Since h is
never too high, the first route is the cheapest.
"""

from array import array
from heapq import heappop, heappush
from math import inf

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.solvers.search import trace_back
from burrow.maze.steps import NO_ROUTE, QUEUE, VISIT, Solution, Steps


def a_star(maze: Maze) -> Steps[Solution]:
    came_from = [NOWHERE] * maze.grid.size
    cost_to = array("d", [inf]) * maze.grid.size  # An array works like a list, in less memory.
    came_from[maze.start], cost_to[maze.start] = maze.start, 0
    h = maze.fewest_moves_left(maze.start)
    heap = [(h, h, maze.start, maze.start)]
    while heap:
        f, h, origin, cell = heappop(heap)
        if origin != came_from[cell]:
            continue  # This entry is stale: a cheaper way to the cell was found later.
        g = cost_to[cell]
        yield VISIT, origin, cell
        if cell in maze.goals:
            return Solution(trace_back(came_from, cell)[::-1], "found")
        for near in maze.exits(cell):
            near_cost = g + maze.cost(near)
            if near_cost < cost_to[near]:
                came_from[near], cost_to[near] = cell, near_cost
                h = maze.fewest_moves_left(near)
                f = near_cost + h
                heappush(heap, (f, h, cell, near))
                yield QUEUE, cell, near
    return NO_ROUTE
