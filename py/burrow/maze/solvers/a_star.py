"""A*: take the cell with the lowest sum of moves made and moves still needed at the least.

The estimate is never too high, so the first route is the shortest.
"""

from burrow.maze.maze import Maze
from burrow.maze.solvers.search import best_first
from burrow.maze.steps import Solution, Steps


def a_star(maze: Maze) -> Steps[Solution]:
    return best_first(maze, lambda moves, cell: moves + maze.fewest_moves_left(cell))
