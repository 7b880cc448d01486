"""The mazes that Check tries, and what each exercise asks for on them."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from burrow.maze.exercises.recording import read_recording
from burrow.maze.exercises.rules import place
from burrow.maze.exercises.trial import Trial, in_slices, judge
from burrow.maze.generators import GENERATORS
from burrow.maze.making.building import generating
from burrow.maze.maze import Maze
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import SOLVERS, solving
from burrow.maze.steps import VISIT, Steps
from burrow.messages import text
from burrow.query import one_of
from burrow.work import Work

# Runs the code in a sandbox, on a maze and with a seed, and gives its recording as JSON.
Recorder = Callable[[Maze, int], Work[str]]

_MAZES = {
    "small": MazeSettings(8, 6, 1),
    "branching": MazeSettings(14, 10, 2, "prim", ends="left-right"),
    "hexagons": MazeSettings(10, 9, 3, "wilson", "hexagon"),
    "loops": MazeSettings(14, 10, 4, "kruskal", braid=100),
    "no_way_out": MazeSettings(10, 8, 5, "scatter", density=62),
    "island": MazeSettings(7, 7, 6, "scatter", density=0),
    "large": MazeSettings(80, 80, 7, braid=10),
    "open_floor": MazeSettings(30, 30, 8, "scatter", density=12),
    "middling": MazeSettings(40, 40, 9),  # A random walk takes long to cover one any larger.
    "mud": MazeSettings(12, 9, 10, "scatter", density=0, ends="left-right", terrain=35),
    "muddy_loops": MazeSettings(14, 10, 11, "kruskal", braid=100, terrain=30),
    "one_cell": MazeSettings(1, 1),
    "one_row": MazeSettings(9, 1),
}
_PERFECT = ("small", "branching", "hexagons")
_FOR_SOLVERS = (*_PERFECT, "loops", "no_way_out", "island", "large")
_FOR_GENERATORS = ("small", "branching", "one_row", "one_cell", "middling")
_MUDDY = ("mud", "muddy_loops")
_THRIFTY_SHARE = 0.6  # The share of an open floor's cells that A* may look at.


@dataclass(frozen=True)
class Demands:
    """What a program must do to pass."""

    mazes: tuple[str, ...] = _FOR_SOLVERS  # The names of the mazes that it is tried on.
    is_solver: bool = True
    on_foot: bool = False  # Each VISIT begins at the cell where the last one ended.
    shortest: bool = False  # Its route has the fewest moves.
    cheapest: bool = False  # Its route has the lowest cost, counting mud.
    thrifty: bool = False  # It looks at few cells.
    perfect: bool = True  # For a generator: no loops, and no cell walled off.


EXERCISES = {
    "wall_follower": Demands(_PERFECT, on_foot=True),
    "explorer": Demands(),
    "digger": Demands((*_FOR_GENERATORS, "hexagons"), is_solver=False),
    "shortest": Demands(shortest=True),
    "dijkstra": Demands((*_FOR_SOLVERS, *_MUDDY), cheapest=True),
    "a_star": Demands((*_FOR_SOLVERS, "open_floor"), shortest=True, thrifty=True),
}


def check(code: str, task: str, recorder: Recorder) -> Work[list[tuple[str, Trial]]]:
    """A trial on each maze, by its name. The task is an exercise, or a built-in algorithm."""
    if (demands := EXERCISES.get(task)) is None:
        maze = yield from in_slices(_maze("small"))
        first = read_recording((yield from recorder(maze, 0)), maze)
        demands = _usual_demands(task, first.is_solver)
    results: list[tuple[str, Trial]] = []
    for seed, name in enumerate(demands.mazes):
        maze = yield from in_slices(_maze(name))
        reply = yield from recorder(maze, seed)
        trial = yield from in_slices(judge(reply, code, maze, seed, may_wall_off(task)))
        trial.fault = trial.fault or (yield from in_slices(_shortfall(trial, demands, name)))
        if not trial.fault:
            trial.steps.clear()  # Only a failure is shown.
        results.append((name, trial))
    return results


def exercise_named(name: str) -> str:
    """Hyphens are accepted for underscores, since the solvers' names have them."""
    return one_of("exercise", name.replace("-", "_"), EXERCISES)


def may_wall_off(task: str) -> bool:
    """Whether the task is a generator that is allowed to leave cells unreachable."""
    return task in GENERATORS and GENERATORS[task].takes_density


def _usual_demands(task: str, is_solver: bool) -> Demands:
    """A built-in is held to what it promises. Any other solver must find the shortest route."""
    if not is_solver:
        return Demands(_FOR_GENERATORS, is_solver=False, perfect=not may_wall_off(task))
    if task not in SOLVERS:
        return Demands(shortest=True)
    if SOLVERS[task].finds_cheapest:
        return EXERCISES["dijkstra"]
    if SOLVERS[task].misses_islands:
        return Demands(tuple(name for name in _FOR_SOLVERS if name != "island"))
    return Demands(shortest=SOLVERS[task].finds_shortest)


def _maze(name: str) -> Steps[Maze]:
    maze = yield from generating(_MAZES[name])
    if name == "island":  # A closed room with one way in, in the middle of an open floor.
        maze.goal, maze.gaps = 24, maze.gaps[:1]
        for near in maze.exits(maze.goal)[:3]:
            maze.build(maze.goal, near)
    return maze


def _shortfall(trial: Trial, demands: Demands, name: str) -> Steps[str]:
    """In words, the first demand that a trial does not meet. Empty if it meets them all."""
    maze, route = trial.maze, trial.solution.route
    if trial.is_solver != demands.is_solver:
        return text("code.wants_solver" if demands.is_solver else "code.wants_generator")
    if not trial.is_solver:
        loops = sum(map(int.bit_count, maze.passages)) // 2 - (maze.floor_cells - 1)
        return text("code.loops", count=loops) if loops and demands.perfect else ""
    if demands.on_foot and (fault := _not_on_foot(trial)):
        return fault
    if demands.shortest and route:
        best = (yield from solving(maze)).route or route
        if len(route) > len(best):
            return text("code.too_long", count=len(route) - 1, shortest=len(best) - 1)
    if demands.cheapest and route:
        best = (yield from solving(maze, "dijkstra")).route or route
        cost, least = maze.cost_of(route), maze.cost_of(best)
        if cost > least:
            return text("code.too_dear", count=cost, cheapest=least)
    looked_at, most = trial.recording.looked_at, int(maze.floor_cells * _THRIFTY_SHARE)
    if demands.thrifty and name == "open_floor" and looked_at > most:
        return text("code.wasteful", count=looked_at, high=most)
    return ""


def _not_on_foot(trial: Trial) -> str:
    maze, visits = trial.maze, [step for step in trial.steps if step[0] == VISIT]
    for (_, _, here), (_, origin, _) in pairwise(visits):
        if origin != here:
            trial.cell = here
            return text("code.jumped", a=place(maze, here), b=place(maze, origin))
    return "" if visits and visits[-1][2] in maze.goals else text("code.not_on_foot")
