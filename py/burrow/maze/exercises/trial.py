"""One run of a learner's algorithm, judged from its recording where the code cannot reach."""

from dataclasses import dataclass, field

from burrow.maze.distances import UNREACHED, distances_from
from burrow.maze.exercises.algorithm import FaultError
from burrow.maze.exercises.recording import Recording, read_recording, record
from burrow.maze.exercises.rules import ACTIONS, as_cell, check_move, checked_step, place
from burrow.maze.making.building import applied
from burrow.maze.maze import Maze
from burrow.maze.solvers import require_walls_only, solving
from burrow.maze.steps import BUILD, CARVE, NO_ROUTE, THINKING, Solution, Step, Steps, T, as_work
from burrow.messages import text
from burrow.sandbox.replies import read_number
from burrow.work import WAITING, Work, finish, with_progress


@dataclass(eq=False)
class Trial:
    maze: Maze  # The maze that the algorithm solved or made.
    code: str
    seed: int
    recording: Recording
    steps: list[Step] = field(default_factory=list)  # Those that keep the rules.
    solution: Solution = NO_ROUTE
    fault: str = ""  # What went wrong, if anything.
    cell: int | None = None  # The cell at which it went wrong.

    @property
    def is_solver(self) -> bool:
        return self.recording.is_solver

    @property
    def is_error(self) -> bool:
        return self.recording.is_error

    @property
    def output(self) -> str:
        return self.recording.output

    @property
    def builds_walls(self) -> bool:
        changes = (action for action, _, _ in self.steps if action in (CARVE, BUILD))
        # On a tiny grid it may change no wall at all. Then only its code can tell.
        return next(changes, BUILD if "BUILD" in self.code else CARVE) == BUILD

    def replay(self, _maze: Maze) -> Steps[Solution]:
        """A solver that yields the recorded steps, so that they can be watched like any other's."""
        yield from self.steps
        return self.solution


def run(code: str, maze: Maze, seed: int = 0) -> Trial:
    """Record and judge in this process, with no sandbox: for the user's own code."""
    require_walls_only(maze)
    return finish(judge(record(code, maze, seed), code, maze, seed))


def judge(reply: str, code: str, maze: Maze, seed: int, may_wall_off: bool = False) -> Steps[Trial]:
    """Hold a recording to the rules. Raises InputError if the reply is no recording."""
    recording = read_recording(reply, maze)
    trial = Trial(maze, code, seed, recording)
    try:
        yield from _take_steps(trial)
        if not trial.is_solver:
            trial.maze = yield from _made_by(trial)
        if recording.fault:
            cell = None if recording.cell is None else as_cell(maze, recording.cell)
            raise FaultError(recording.fault, cell)
        if trial.is_solver:
            trial.solution = yield from _checked_solution(maze, recording)
        elif not may_wall_off:
            yield from _check_joined(trial.maze)
    except FaultError as fault:
        trial.fault, trial.cell = str(fault), fault.cell
    return trial


def in_slices(steps: Steps[T]) -> Work[T]:
    """Turn steps into work of unknown length.

    The page pauses on `WAITING` itself. An equal float shows the same progress bar, with no pause.
    """
    return with_progress(float(WAITING), as_work(steps, 1))


def _take_steps(trial: Trial) -> Steps[None]:
    numbers = iter(trial.recording.steps)
    for index, origin, cell in zip(numbers, numbers, numbers, strict=True):
        action = ACTIONS[read_number(index, len(ACTIONS))]
        if step := checked_step(trial.maze, (action, origin, cell), trial.is_solver):
            trial.steps.append(step)
        yield THINKING


def _checked_solution(maze: Maze, recording: Recording) -> Steps[Solution]:
    route: list[int] = []
    for number in recording.route:
        cell = as_cell(maze, number)
        if route:
            check_move(maze, route[-1], cell)
        route.append(cell)
        yield THINKING
    if not route:
        if (yield from solving(maze)).route:
            is_island = recording.verdict == "island"
            raise FaultError(text("verdict.island" if is_island else "code.missed"))
        return NO_ROUTE
    if route[0] != maze.start:
        raise FaultError(text("code.wrong_start", place=place(maze, route[0])), route[0])
    if route[-1] not in maze.goals:
        raise FaultError(text("code.wrong_end", place=place(maze, route[-1])), route[-1])
    return Solution(route, "loops" if recording.verdict == "loops" else "found")


def _made_by(trial: Trial) -> Steps[Maze]:
    made = Maze(trial.maze.grid, walled=not trial.builds_walls)
    made.start, made.goals = trial.maze.start, trial.maze.goals
    yield from applied(trial.steps, made)
    return made


def _check_joined(maze: Maze) -> Steps[None]:
    distance = yield from distances_from(maze, maze.start)
    if lost := [cell for cell in maze.grid.cells if distance[cell] == UNREACHED]:
        raise FaultError(
            text("code.unreachable", count=len(lost), place=place(maze, lost[0])), lost[0]
        )
