"""Take the cells in the order found, so nearer before farther: the first route is the shortest."""

from collections import deque

from burrow.maze.maze import Maze
from burrow.maze.solvers.search import Lead, search
from burrow.maze.steps import Solution, Steps


def breadth_first(maze: Maze) -> Steps[Solution]:
    queue: deque[Lead] = deque()
    return search(maze, queue, put=queue.append, take=queue.popleft)
