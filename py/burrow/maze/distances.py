"""How many moves each cell is from the nearest of some others."""

from collections import deque

from burrow.maze.maze import Maze
from burrow.maze.steps import THINKING, Steps

UNREACHED = -1


def distances_from(maze: Maze, *sources: int) -> Steps[list[int]]:
    distance = [UNREACHED] * maze.grid.size
    yield from flood(maze, distance, *sources)
    return distance


def flood(maze: Maze, distance: list[int], *sources: int) -> Steps[int]:
    """Fill in `distance` for all that the sources can reach, and return the farthest cell."""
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
