"""Take the cell that looks nearest to the goal. Often quick, but the route may be long."""

from burrow.maze.maze import Maze
from burrow.maze.solvers.search import best_first
from burrow.maze.steps import Solution, Steps


def greedy(maze: Maze) -> Steps[Solution]:
    return best_first(maze, lambda _moves, cell: maze.fewest_moves_left(cell))
