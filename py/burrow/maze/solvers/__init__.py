"""The table of solvers, which the menus, the command line and the tests all read.

A solver takes a maze, yields steps and returns a `Solution`.
"""

from collections.abc import Callable, Sized
from dataclasses import dataclass

from burrow.cells import checked_cell
from burrow.maze.maze import Maze
from burrow.maze.playing.planning import shortest_walk
from burrow.maze.solvers.a_star import a_star
from burrow.maze.solvers.backtracking import backtracking
from burrow.maze.solvers.bidirectional import bidirectional
from burrow.maze.solvers.breadth_first import breadth_first
from burrow.maze.solvers.dead_end_fill import dead_end_fill
from burrow.maze.solvers.dijkstra import dijkstra
from burrow.maze.solvers.greedy import greedy
from burrow.maze.solvers.tremaux import tremaux
from burrow.maze.solvers.wall_follower import left_hand, right_hand
from burrow.maze.steps import Solution, Steps
from burrow.messages import InputError, listed, text
from burrow.query import one_of
from burrow.work import finish

FEWEST_RACERS, MOST_RACERS = 2, 4


@dataclass(frozen=True)
class Solver:
    """One row of the table: a solver's function, and what it promises about its route."""

    steps: Callable[[Maze], Steps[Solution]]
    finds_shortest: bool = False  # Its route has the fewest moves, if there is no mud.
    finds_cheapest: bool = False  # Its route has the lowest cost, even through mud.
    misses_islands: bool = False  # It may miss a goal whose walls do not touch the start's.
    ranks_by: str = ""  # What orders its heap: `g`, `h` or `f`.


# Add a new solver at the end, because the terminal's menu numbers them in this order.
SOLVERS = {
    "breadth-first": Solver(breadth_first, finds_shortest=True),
    "backtracking": Solver(backtracking),
    "right-hand": Solver(right_hand, misses_islands=True),
    "left-hand": Solver(left_hand, misses_islands=True),
    "dead-end-fill": Solver(dead_end_fill, finds_shortest=True),
    "a-star": Solver(a_star, finds_shortest=True, finds_cheapest=True, ranks_by="f"),
    "greedy": Solver(greedy, ranks_by="h"),
    "bidirectional": Solver(bidirectional, finds_shortest=True),
    "tremaux": Solver(tremaux),
    "dijkstra": Solver(dijkstra, finds_shortest=True, finds_cheapest=True, ranks_by="g"),
}


def solve(maze: Maze, solver: str = "breadth-first") -> Solution:
    """Solve a maze with the named solver. See `Solution` for the route and the verdict."""
    for end in (maze.start, *maze.goals):
        checked_cell(end, maze.grid.size)
    return finish(solving(maze, one_of("solver", solver, SOLVERS)))


def solving(maze: Maze, solver: str = "breadth-first") -> Steps[Solution]:
    """Return the named solver's steps. Only breadth-first accepts a maze with `features`."""
    if maze.features and solver == "breadth-first":
        return shortest_walk(maze)
    require_walls_only(maze)
    return SOLVERS[solver].steps(maze)


def check_racers(names: Sized) -> None:
    if not FEWEST_RACERS <= len(names) <= MOST_RACERS:
        raise InputError("error.racers", low=FEWEST_RACERS, high=MOST_RACERS, count=len(names))


def usual_solver(maze: Maze) -> str:
    """Return the name of the simplest solver that finds this maze's best route."""
    return "dijkstra" if maze.terrain else "breadth-first"


def require_walls_only(maze: Maze) -> None:
    """Refuse a maze with `features`, since most solvers would walk through its locked doors."""
    if maze.features:
        names = listed(text(f"feature.{name}") for name in maze.features.names)
        raise InputError("error.solver_features", names=names)
