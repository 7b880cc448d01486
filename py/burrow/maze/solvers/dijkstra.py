"""Dijkstra: take the state that is cheapest to reach. That cost is called g.

No later state can lead back to it more cheaply, so the first route is the cheapest.
"""

from heapq import heappop, heappush
from math import inf

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.problem import Problem, problem_of
from burrow.maze.solvers.search import trace_back
from burrow.maze.steps import NO_ROUTE, QUEUE, VISIT, Solution, Steps


def dijkstra(maze: Maze | Problem) -> Steps[Solution]:
    problem = problem_of(maze)
    came_from, cost_to = problem.table(NOWHERE), problem.table(inf)
    came_from[problem.start], cost_to[problem.start] = problem.start, 0
    heap = [(0, problem.start)]
    while heap:
        g, state = heappop(heap)
        yield VISIT, came_from[state], state
        if problem.is_goal(state):
            return Solution(trace_back(came_from, state)[::-1], "found")
        for ahead, cost in problem.successors(state):
            if g + cost < cost_to[ahead]:
                came_from[ahead], cost_to[ahead] = state, g + cost
                heappush(heap, (g + cost, ahead))
                yield QUEUE, state, ahead
    return NO_ROUTE
