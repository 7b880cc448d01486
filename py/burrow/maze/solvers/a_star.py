"""A*: take the state with the lowest f = g + h; of equals, that with the lowest h.

g is the cost of reaching it, and h the least that the rest could cost. If h is
never too high, the first route is the cheapest.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from math import inf
from typing import Any

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.problem import Problem, problem_of
from burrow.maze.solvers.search import trace_back
from burrow.maze.steps import NO_ROUTE, QUEUE, VISIT, Solution, Steps

Heuristic = Callable[[Any], float]


def a_star(maze: Maze | Problem, heuristic: Heuristic | None = None) -> Steps[Solution]:
    problem = problem_of(maze)
    heuristic = heuristic or problem.fewest_moves_left
    came_from, cost_to = problem.table(NOWHERE), problem.table(inf)
    came_from[problem.start], cost_to[problem.start] = problem.start, 0
    h = heuristic(problem.start)
    heap = [(h, h, problem.start, problem.start)]
    while heap:
        f, h, origin, state = heappop(heap)
        if origin != came_from[state]:
            continue  # This entry is stale: a cheaper way to the state was found later.
        g = cost_to[state]
        yield VISIT, origin, state
        if problem.is_goal(state):
            return Solution(trace_back(came_from, state)[::-1], "found")
        for ahead, cost in problem.successors(state):
            if g + cost < cost_to[ahead]:
                came_from[ahead], cost_to[ahead] = state, g + cost
                h = heuristic(ahead)
                f = g + cost + h
                heappush(heap, (f, h, state, ahead))
                yield QUEUE, state, ahead
    return NO_ROUTE
