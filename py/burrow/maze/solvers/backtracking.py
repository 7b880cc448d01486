"""Depth-first: follow one corridor to its end, then back up to the last untried turn."""

from burrow.maze.maze import Maze
from burrow.maze.steps import LEAVE, NO_ROUTE, VISIT, Solution, Steps


def backtracking(maze: Maze) -> Steps[Solution]:
    seen = bytearray(maze.grid.size)
    seen[maze.start] = True
    route = [maze.start]
    yield VISIT, maze.start, maze.start
    while route:
        cell = route[-1]
        if cell in maze.goals:
            return Solution(route, "found")
        if untried := [near for near in maze.exits(cell) if not seen[near]]:
            seen[untried[0]] = True
            route.append(untried[0])
            yield VISIT, cell, untried[0]
        else:
            route.pop()
            yield LEAVE, route[-1] if route else cell, cell
    return NO_ROUTE
