"""The table of solvers, which the menus, the command line and the tests all read.

A solver takes a maze, yields steps and returns a `Solution`. Five of them are written against a
problem, and so know every rule. The others walk from cell to cell.
"""

from collections.abc import Callable, Sized
from dataclasses import dataclass
from typing import Any

from burrow.cells import checked_cell
from burrow.maze.maze import Maze
from burrow.maze.problem import Problem
from burrow.maze.solvers.a_star import a_star
from burrow.maze.solvers.backtracking import backtracking
from burrow.maze.solvers.bidirectional import bidirectional
from burrow.maze.solvers.breadth_first import breadth_first
from burrow.maze.solvers.dead_end_fill import dead_end_fill
from burrow.maze.solvers.dijkstra import dijkstra
from burrow.maze.solvers.greedy import greedy
from burrow.maze.solvers.tremaux import tremaux
from burrow.maze.solvers.wall_follower import left_hand, right_hand
from burrow.maze.space import GAVE_UP, Space, TooManyStatesError, most_states
from burrow.maze.steps import Solution, Steps
from burrow.messages import InputError, listed, text
from burrow.query import one_of
from burrow.work import finish

FEWEST_RACERS, MOST_RACERS = 2, 4


@dataclass(frozen=True)
class Solver:
    """One row of the table: a solver's function, and what it promises about its route."""

    steps: Callable[[Any], Steps[Solution]]
    finds_shortest: bool = False  # Its route has the fewest moves, if there is no mud.
    finds_cheapest: bool = False  # Its route has the lowest cost, even through mud.
    misses_islands: bool = False  # It may miss a goal whose walls do not touch the start's.
    reverses_moves: bool = False  # It relies on going back the way that it came.
    ranks_by: str = ""  # What orders its heap: `g`, `h` or `f`.


# Add a new solver at the end, because the terminal's menu numbers them in this order.
SOLVERS = {
    "breadth-first": Solver(breadth_first, finds_shortest=True),
    "backtracking": Solver(backtracking),
    "right-hand": Solver(right_hand, misses_islands=True, reverses_moves=True),
    "left-hand": Solver(left_hand, misses_islands=True, reverses_moves=True),
    "dead-end-fill": Solver(dead_end_fill, finds_shortest=True, reverses_moves=True),
    "a-star": Solver(a_star, finds_shortest=True, finds_cheapest=True, ranks_by="f"),
    "greedy": Solver(greedy, ranks_by="h"),
    "bidirectional": Solver(bidirectional, finds_shortest=True, reverses_moves=True),
    "tremaux": Solver(tremaux, reverses_moves=True),
    "dijkstra": Solver(dijkstra, finds_shortest=True, finds_cheapest=True, ranks_by="g"),
}


def solve(maze: Maze | Problem, solver: str = "breadth-first") -> Solution:
    """Solve a maze with the named solver. See `Solution` for the route and the verdict.

    Given a `Problem`, its route lists states, and the search has no limit.
    """
    one_of("solver", solver, SOLVERS)
    if isinstance(maze, Problem):
        if SOLVERS[solver].reverses_moves:
            raise InputError("error.solver_needs_maze", name=text(f"solver.{solver}"))
        return finish(SOLVERS[solver].steps(maze))
    for end in (maze.start, *maze.goals):
        checked_cell(end, maze.grid.size)
    return finish(solving(maze, solver))


def solving(maze: Maze, solver: str = "breadth-first") -> Steps[Solution]:
    """Return the named solver's steps, from cell to cell. They may raise TooManyStatesError."""
    check_solver(maze, solver)
    return _by_cells(Space(maze), solver) if maze.features.rules else SOLVERS[solver].steps(maze)


def solving_in(space: Space, solver: str) -> Steps[Solution]:
    """Return the named solver's steps, with the space's number for each state."""
    steps = SOLVERS[solver].steps(space.maze)
    return space.numbered(steps) if space.has_rules else steps


def _by_cells(space: Space, solver: str) -> Steps[Solution]:
    solution = yield from space.as_cells(solving_in(space, solver))
    if solution == GAVE_UP:
        raise TooManyStatesError("error.too_many_states", high=most_states(space.maze))
    return solution


def check_racers(names: Sized) -> None:
    if not FEWEST_RACERS <= len(names) <= MOST_RACERS:
        raise InputError("error.racers", low=FEWEST_RACERS, high=MOST_RACERS, count=len(names))


def usual_solver(maze: Maze) -> str:
    """Return the name of the simplest solver that finds this maze's best route."""
    return "dijkstra" if maze.terrain else "breadth-first"


def check_solver(maze: Maze, solver: str) -> None:
    """Refuse a solver that would walk through this maze's locked doors, or back over its ice."""
    if SOLVERS[solver].reverses_moves and maze.features.rules:
        names = listed(text(f"feature.{name}") for name in maze.features.rules)
        raise InputError("error.solver_features", name=text(f"solver.{solver}"), names=names)
