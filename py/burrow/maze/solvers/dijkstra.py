"""Dijkstra: take the cell that is cheapest to reach. That cost is called g.

No later cell can lead back to it more cheaply, so the first route is the cheapest.
"""

from array import array
from heapq import heappop, heappush
from math import inf

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.solvers.search import trace_back
from burrow.maze.steps import NO_ROUTE, QUEUE, VISIT, Solution, Steps


def dijkstra(maze: Maze) -> Steps[Solution]:
    came_from = [NOWHERE] * maze.grid.size
    cost_to = array("d", [inf]) * maze.grid.size  # An array works like a list, in less memory.
    came_from[maze.start], cost_to[maze.start] = maze.start, 0
    heap = [(0, maze.start)]
    while heap:
        g, cell = heappop(heap)
        yield VISIT, came_from[cell], cell
        if cell in maze.goals:
            return Solution(trace_back(came_from, cell)[::-1], "found")
        for near in maze.exits(cell):
            near_cost = g + maze.cost(near)
            if near_cost < cost_to[near]:
                came_from[near], cost_to[near] = cell, near_cost
                heappush(heap, (near_cost, near))
                yield QUEUE, cell, near
    return NO_ROUTE
