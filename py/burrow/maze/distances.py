"""Count the moves from one or more source cells to every other cell, breadth-first."""

from collections import deque

from burrow.maze.maze import Maze
from burrow.maze.steps import THINKING, Steps

UNREACHED = -1


def distances_from(maze: Maze, *sources: int) -> Steps[list[int]]:
    """Return each cell's distance from the nearest source, or UNREACHED if it has no route."""
    distance = [UNREACHED] * maze.grid.size
    yield from flood(maze, distance, *sources)
    return distance


def flood(maze: Maze, distance: list[int], *sources: int) -> Steps[int]:
    """Fill in `distance` for each cell that the sources can reach, and return the farthest."""
    for source in sources:
        distance[source] = 0
    queue = deque(sources)
    while queue:
        cell = queue.popleft()
        for near in maze.exits(cell):
            if distance[near] == UNREACHED:
                distance[near] = distance[cell] + 1
                queue.append(near)
        yield THINKING
    return cell
