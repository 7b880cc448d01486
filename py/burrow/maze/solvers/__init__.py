"""The table of solvers, which the menus, the command line and the tests all read.

A solver takes a maze, yields steps and returns a `Solution`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from burrow.maze.maze import Maze
from burrow.maze.solvers.a_star import a_star
from burrow.maze.solvers.backtracking import backtracking
from burrow.maze.solvers.bidirectional import bidirectional
from burrow.maze.solvers.breadth_first import breadth_first
from burrow.maze.solvers.dead_end_fill import dead_end_fill
from burrow.maze.solvers.greedy import greedy
from burrow.maze.solvers.tremaux import tremaux
from burrow.maze.solvers.wall_follower import left_hand, right_hand
from burrow.maze.steps import Solution, Steps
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
    return finish(SOLVERS[one_of("solver", solver, SOLVERS)].steps(maze))
