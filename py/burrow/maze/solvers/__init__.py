"""The table of solvers, which the menus, the command line and the tests all read.

A solver takes a maze, yields steps and returns a `Solution`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from burrow.maze.maze import Maze
from burrow.maze.playing.planning import shortest_walk
from burrow.maze.solvers.a_star import a_star
from burrow.maze.solvers.backtracking import backtracking
from burrow.maze.solvers.bidirectional import bidirectional
from burrow.maze.solvers.breadth_first import breadth_first
from burrow.maze.solvers.dead_end_fill import dead_end_fill
from burrow.maze.solvers.greedy import greedy
from burrow.maze.solvers.tremaux import tremaux
from burrow.maze.solvers.wall_follower import left_hand, right_hand
from burrow.maze.steps import Solution, Steps
from burrow.messages import InputError, listed, text
from burrow.query import one_of
from burrow.work import finish


@dataclass(frozen=True)
class Solver:
    steps: Callable[[Maze], Steps[Solution]]
    finds_shortest: bool = False


SOLVERS = {
    "breadth-first": Solver(breadth_first, finds_shortest=True),
    "backtracking": Solver(backtracking),
    "right-hand": Solver(right_hand),
    "left-hand": Solver(left_hand),
    "dead-end-fill": Solver(dead_end_fill, finds_shortest=True),
    "a-star": Solver(a_star, finds_shortest=True),
    "greedy": Solver(greedy),
    "bidirectional": Solver(bidirectional, finds_shortest=True),
    "tremaux": Solver(tremaux),
}


def solve(maze: Maze, solver: str = "breadth-first") -> Solution:
    return finish(solving(maze, one_of("solver", solver, SOLVERS)))


def solving(maze: Maze, solver: str = "breadth-first") -> Steps[Solution]:
    if maze.features and solver == "breadth-first":
        return shortest_walk(maze)
    require_walls_only(maze)
    return SOLVERS[solver].steps(maze)


def require_walls_only(maze: Maze) -> None:
    """Other solvers would walk through locked doors, and give a wrong answer."""
    if maze.features:
        names = listed(text(f"feature.{name}") for name in maze.features.names)
        raise InputError("error.solver_features", names=names)
