"""One run of a learner's algorithm, recorded and held to the rules."""

import operator
import reprlib
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from burrow.maze.distances import UNREACHED, distances_from
from burrow.maze.lab.program import FaultError, Program, describe, load, own_streams
from burrow.maze.making.building import applied
from burrow.maze.maze import Maze
from burrow.maze.solvers import require_walls_only, solve
from burrow.maze.steps import (
    BUILD,
    CARVE,
    LEAVE,
    NO_ROUTE,
    QUEUE,
    THINK,
    VISIT,
    Solution,
    Step,
    Steps,
)
from burrow.messages import listed, text
from burrow.work import finish

_FEWEST_STEPS_ALLOWED, _STEPS_A_CELL = 200_000, 6


@dataclass
class Trial:
    maze: Maze  # The one solved, or the one made.
    code: str
    seed: int
    is_solver: bool = True
    steps: list[Step] = field(default_factory=list)
    solution: Solution = NO_ROUTE
    looked_at: int = 0  # Cells whose exits the solver asked for.
    output: str = ""
    fault: str = ""  # What went wrong, if anything.
    cell: int | None = None  # Where.
    line: int | None = None
    traceback: str = ""
    is_error: bool = False  # The code itself failed, as opposed to its answer.

    @property
    def builds_walls(self) -> bool:
        changes = (action for action, _, _ in self.steps if action in (CARVE, BUILD))
        # On a tiny grid it may change no wall at all. Then only its code can tell.
        return next(changes, BUILD if "BUILD" in self.code else CARVE) == BUILD

    def replay(self, _maze: Maze) -> Steps[Solution]:
        """The recording, in the shape of a solver."""
        yield from self.steps
        return self.solution


class _Lent(Maze):
    """A copy for the solver to do with as it likes. It notes which cells are looked at."""

    def __init__(self, maze: Maze) -> None:
        vars(self).update(vars(maze.copy()))
        self.asked: set[int] = set()

    def exits(self, cell: int) -> list[int]:
        self.asked.add(cell)
        return super().exits(cell)


def run(code: str, maze: Maze, seed: int = 0, may_wall_off: bool = False) -> Trial:
    """Run a solver on the maze, or a generator on its grid. Nothing that the code does escapes."""
    require_walls_only(maze)
    trial = Trial(maze, code, seed)
    try:
        with own_streams() as output:
            program = load(code, seed)
            trial.is_solver = program.is_solver
            if program.is_solver:
                _run_solver(trial, program)
            else:
                _run_generator(trial, program, may_wall_off)
    except FaultError as fault:
        trial.fault, trial.cell = str(fault), fault.cell
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Even sys.exit() must not end the page's Python.
        (trial.fault, trial.line, trial.traceback), trial.is_error = describe(error), True
    trial.output = output.getvalue().rstrip()
    return trial


def place(maze: Maze, cell: int) -> str:
    if maze.grid.name == "circle":
        return text("lab.cell", cell=cell)
    y, x = divmod(cell, maze.grid.width)
    return text("lab.cell_at", cell=cell, x=x, y=y)


def _run_solver(trial: Trial, program: Program) -> None:
    maze, lent = trial.maze, _Lent(trial.maze)
    answer = _record(trial, program.call(lent, trial.seed), (VISIT, QUEUE, LEAVE))
    trial.looked_at = len(lent.asked)
    claimed, verdict = answer if isinstance(answer, Solution) else (answer, "found")
    if claimed is not None and not isinstance(claimed, Iterable):
        raise FaultError(text("lab.bad_answer", value=reprlib.repr(claimed)))
    route = [_cell(maze, cell) for cell in ([] if claimed is None else claimed)]
    if not route:
        if solve(maze).route:
            raise FaultError(text("verdict.island" if verdict == "island" else "lab.missed"))
        return
    for cell, ahead in pairwise(route):
        _check_move(maze, cell, ahead)
    if route[0] != maze.start:
        raise FaultError(text("lab.wrong_start", place=place(maze, route[0])), route[0])
    if route[-1] not in maze.goals:
        raise FaultError(text("lab.wrong_end", place=place(maze, route[-1])), route[-1])
    trial.solution = Solution(route, "loops" if verdict == "loops" else "found")


def _run_generator(trial: Trial, program: Program, may_wall_off: bool) -> None:
    given = trial.maze
    try:
        _record(trial, program.call(given, trial.seed), (CARVE, BUILD, VISIT, QUEUE, LEAVE))
    finally:
        made = trial.maze = Maze(given.grid, walled=not trial.builds_walls)
        made.start, made.goals = given.start, given.goals
        finish(applied(trial.steps, made))
    distance = finish(distances_from(made, made.start))
    lost = [cell for cell in made.grid.cells if distance[cell] == UNREACHED]
    if lost and not may_wall_off:
        raise FaultError(
            text("lab.unreachable", count=len(lost), place=place(made, lost[0])), lost[0]
        )


def _record(trial: Trial, steps: object, actions: tuple[str, ...]) -> object:
    """Keep the steps, and give what the function returns. A plain function has no steps."""
    if not isinstance(steps, Generator):
        return steps
    most = max(_FEWEST_STEPS_ALLOWED, _STEPS_A_CELL * trial.maze.grid.size)
    for _ in range(most):
        try:
            step = next(steps)
        except StopIteration as end:
            return end.value
        if not (isinstance(step, tuple) and len(step) == 3 and step[0] in (*actions, THINK)):
            allowed = listed(actions).upper()
            raise FaultError(text("lab.bad_step", value=reprlib.repr(step), allowed=allowed))
        if step[0] != THINK:
            trial.steps.append(_checked(trial, *step))
    raise FaultError(
        text("lab.too_many_steps", count=most), trial.steps[-1][2] if trial.steps else None
    )


def _checked(trial: Trial, action: Any, first: object, second: object) -> Step:
    maze = trial.maze
    origin, cell = _cell(maze, first), _cell(maze, second)
    if action in (CARVE, BUILD) and cell not in maze.grid.neighbours(origin):
        raise FaultError(
            text("lab.not_neighbours", a=place(maze, origin), b=place(maze, cell)), origin
        )
    if trial.is_solver and action == VISIT and origin != cell:
        _check_move(maze, origin, cell)
    return action, origin, cell


def _check_move(maze: Maze, cell: int, ahead: int) -> None:
    if ahead not in maze.exits(cell):
        key = "lab.through_wall" if ahead in maze.grid.neighbours(cell) else "lab.jumped"
        raise FaultError(text(key, a=place(maze, cell), b=place(maze, ahead)), cell)


def _cell(maze: Maze, value: Any) -> int:
    cell = operator.index(value) if hasattr(value, "__index__") else -1
    if not (0 <= cell < maze.grid.size and maze.grid.present[cell]):
        raise FaultError(text("lab.bad_cell", value=reprlib.repr(value), high=maze.grid.size - 1))
    return cell
