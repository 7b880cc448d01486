"""Helpers for solvers: a search that takes states in any order, and tracing a route back."""

from collections.abc import Callable, Sized
from heapq import heappop, heappush
from typing import Any

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.problem import Problem, problem_of
from burrow.maze.steps import NO_ROUTE, QUEUE, VISIT, Solution, Steps

Lead = tuple[int, Any, Any]  # Moves from the start, the state before, and the state.


def search(
    maze: Maze | Problem, frontier: Sized, put: Callable[[Lead], None], take: Callable[[], Lead]
) -> Steps[Solution]:
    """Search until a goal is taken. `put` and `take` add to and remove from `frontier`."""
    problem = problem_of(maze)
    came_from = problem.table(NOWHERE)
    put((0, problem.start, problem.start))
    while frontier:
        moves, origin, state = take()
        if came_from[state] != NOWHERE:
            continue
        came_from[state] = origin
        yield VISIT, origin, state
        if problem.is_goal(state):
            return Solution(trace_back(came_from, state)[::-1], "found")
        for ahead in problem.onward(state):
            if came_from[ahead] == NOWHERE:
                put((moves + 1, state, ahead))
                yield QUEUE, state, ahead
    return NO_ROUTE


def best_first(maze: Maze | Problem, cost: Callable[[int, Any], float]) -> Steps[Solution]:
    """Always take the state of the lowest `cost(moves, state)`; of equals, the farthest along."""
    heap: list[tuple[float, int, Lead]] = []

    def put(lead: Lead) -> None:
        moves, _, state = lead
        heappush(heap, (cost(moves, state), -moves, lead))

    return (yield from search(maze, heap, put, take=lambda: heappop(heap)[-1]))


def trace_back(came_from: Any, cell: Any) -> list[Any]:
    """Return the way from a cell or a state back to the search's first, which is its own parent."""
    way = [cell]
    while came_from[cell] != cell:
        cell = came_from[cell]
        way.append(cell)
    return way
