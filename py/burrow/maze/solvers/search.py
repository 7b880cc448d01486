"""Helpers for solvers: a search that takes cells in any order, and tracing a route back."""

from collections.abc import Callable, Sequence, Sized
from heapq import heappop, heappush

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.steps import NO_ROUTE, QUEUE, VISIT, Solution, Steps

Lead = tuple[int, int, int]  # Moves from the start, the cell before, and the cell.


def search(
    maze: Maze, frontier: Sized, put: Callable[[Lead], None], take: Callable[[], Lead]
) -> Steps[Solution]:
    """Search until a goal is taken. `put` and `take` add to and remove from `frontier`."""
    came_from = [NOWHERE] * maze.grid.size
    put((0, maze.start, maze.start))
    while frontier:
        moves, origin, cell = take()
        if came_from[cell] != NOWHERE:
            continue
        came_from[cell] = origin
        yield VISIT, origin, cell
        if cell in maze.goals:
            return Solution(trace_back(came_from, cell)[::-1], "found")
        for near in maze.exits(cell):
            if came_from[near] == NOWHERE:
                put((moves + 1, cell, near))
                yield QUEUE, cell, near
    return NO_ROUTE


def best_first(maze: Maze, cost: Callable[[int, int], float]) -> Steps[Solution]:
    """Always take the cell of the lowest `cost(moves, cell)`; of equals, the farthest along."""
    heap: list[tuple[float, int, Lead]] = []

    def put(lead: Lead) -> None:
        moves, _, cell = lead
        heappush(heap, (cost(moves, cell), -moves, lead))

    return (yield from search(maze, heap, put, take=lambda: heappop(heap)[-1]))


def trace_back(came_from: Sequence[int], cell: int) -> list[int]:
    """Return the cells from `cell` back to the search's first cell, which is its own parent."""
    way = [cell]
    while came_from[cell] != cell:
        cell = came_from[cell]
        way.append(cell)
    return way
