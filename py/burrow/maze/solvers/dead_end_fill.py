"""Fill every dead end, and each dead end that this makes, until only the route is left."""

from burrow.maze.maze import Maze
from burrow.maze.solvers.breadth_first import breadth_first
from burrow.maze.steps import LEAVE, THINKING, Solution, Steps


def dead_end_fill(maze: Maze) -> Steps[Solution]:
    rest = maze.copy()
    for cell in maze.grid.cells:
        while cell not in (maze.start, maze.goal) and len(exits := rest.exits(cell)) == 1:
            rest.build(cell, exits[0])
            yield LEAVE, cell, cell
            cell = exits[0]
        yield THINKING
    # A loop has no dead end, so it stays, and a search must pick the route out of what is left.
    solution = yield from breadth_first(rest)
    cells_left = len(rest.passages) - rest.passages.count(0)
    if solution.route and cells_left > len(solution.route):
        return Solution(solution.route, "loops")
    return solution
