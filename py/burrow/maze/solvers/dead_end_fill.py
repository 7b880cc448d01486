"""Fill every dead end, and each dead end that this makes, until only the route is left."""

from burrow.maze.maze import Maze
from burrow.maze.regions import Regions
from burrow.maze.solvers.breadth_first import breadth_first
from burrow.maze.steps import LEAVE, THINKING, Solution, Steps


def dead_end_fill(maze: Maze) -> Steps[Solution]:
    rest, ends = maze.copy(), {maze.start, *maze.goals}
    for cell in maze.grid.cells:
        while cell not in ends and len(exits := rest.exits(cell)) == 1:
            rest.build(cell, exits[0])
            yield LEAVE, cell, cell
            cell = exits[0]
        yield THINKING
    # A loop has no dead end, so it stays, and a search must pick the route out of what is left.
    solution = yield from breadth_first(rest)
    if solution.route and (yield from _has_loop(rest)):
        return Solution(solution.route, "loops")
    return solution


def _has_loop(maze: Maze) -> Steps[bool]:
    regions = Regions(maze.grid.size)
    for cell in maze.grid.cells:
        if not all(regions.join(cell, near) for near in maze.exits(cell) if near > cell):
            return True
        yield THINKING
    return False
