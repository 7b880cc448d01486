"""One run of a learner's algorithm, judged from its recording where the code cannot reach."""

from dataclasses import dataclass, field
from itertools import pairwise

from burrow.maze.distances import UNREACHED, distances_from
from burrow.maze.making.building import applied
from burrow.maze.maze import Maze
from burrow.maze.solvers import solving
from burrow.maze.space import Space
from burrow.maze.steps import (
    BUILD,
    CARVE,
    NO_ROUTE,
    QUEUE,
    THINKING,
    VISIT,
    Solution,
    Step,
    Steps,
    T,
    as_work,
)
from burrow.maze.trials.algorithm import FaultError
from burrow.maze.trials.recording import Recording, read_recording, record
from burrow.maze.trials.rules import ACTIONS, as_cell, check_move, checked_step, place
from burrow.messages import text
from burrow.sandbox.replies import bad_reply, read_number
from burrow.work import WAITING, Work, finish, with_progress

# A route's last cell is not expanded, nor is the one in which a search from both ends meets.
_NEED_NO_EXPANDING = 2


@dataclass(eq=False)
class Trial:
    maze: Maze  # The maze that the algorithm solved or made.
    code: str
    seed: int
    recording: Recording
    space: Space  # It numbers the cells or states in the steps.
    steps: list[Step] = field(default_factory=list)  # Those that keep the rules.
    solution: Solution = NO_ROUTE
    fault: str = ""  # What went wrong, if anything.
    place: int | None = None  # The number of the cell or state at which it went wrong.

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

    @property
    def expansions(self) -> int | None:
        """The states that it expanded, or None if it found its route without asking the rules."""
        route, recording = self.solution.route or (), self.recording
        asked = set(map(self.space.cell, recording.expanded))
        if len(set(route) - asked) > _NEED_NO_EXPANDING:
            return None
        return max(recording.expansions, len(recording.expanded))

    @property
    def shown_steps(self) -> list[Step]:
        """Its own steps. A solver that yields none is shown by the states that it expanded."""
        return self.steps or self._unannounced()

    def replay(self, _space: Space) -> Steps[Solution]:
        """A solver that yields the recorded steps, so that they can be watched like any other's."""
        yield from self.shown_steps
        return self.solution

    def race(self, _space: Space) -> Steps[Solution]:
        """As `replay`, but it first takes a step for each state that it expanded in silence."""
        yield from self._unannounced()
        yield from self.steps
        return self.solution

    def _unannounced(self) -> list[Step]:
        announced = {n for action, *numbers in self.steps if action != QUEUE for n in numbers}
        return [(VISIT, n, n) for n in self.recording.expanded if n not in announced]


def run(code: str, maze: Maze, seed: int = 0) -> Trial:
    """Record and judge in this process, with no sandbox: for the user's own code."""
    return finish(judge(record(code, maze, seed), code, maze, seed))


def judge(reply: str, code: str, maze: Maze, seed: int, may_wall_off: bool = False) -> Steps[Trial]:
    """Hold a recording to the rules. Raises InputError if the reply is no recording."""
    recording = read_recording(reply, maze)
    trial = Trial(maze, code, seed, recording, Space(maze))
    yield from _number_states(trial)
    try:
        yield from _take_steps(trial)
        if not trial.is_solver:
            trial.maze = yield from _made_by(trial)
        if recording.fault:
            raise FaultError(recording.fault, recording.place)
        if trial.is_solver:
            trial.solution = yield from _checked_solution(trial.space, recording)
        elif not may_wall_off:
            yield from _check_joined(trial.maze)
    except FaultError as fault:
        trial.fault, trial.place = str(fault), fault.place
    return trial


def in_slices(steps: Steps[T]) -> Work[T]:
    """Turn steps into work of unknown length.

    The page pauses on `WAITING` itself. An equal float shows the same progress bar, with no pause.
    """
    return with_progress(float(WAITING), as_work(steps, 1))


def _number_states(trial: Trial) -> Steps[None]:
    """Expand the states that the sandbox did, so that each number means the same on both sides."""
    space, recording = trial.space, trial.recording
    for number in recording.numbering:
        if space.state(number) is None:
            raise bad_reply()
        space.exits(number)
        yield THINKING
    places = [*recording.expanded, *([] if recording.place is None else [recording.place])]
    if any(space.cell(number) >= space.maze.grid.size for number in places):
        raise bad_reply()


def _take_steps(trial: Trial) -> Steps[None]:
    space, numbers = trial.space, iter(trial.recording.steps)
    for index, origin, cell in zip(numbers, numbers, numbers, strict=True):
        action = ACTIONS[read_number(index, len(ACTIONS))]
        given = action, space.state(origin) or origin, space.state(cell) or cell
        if step := checked_step(space, given, trial.is_solver):
            trial.steps.append(step)
        yield THINKING


def _checked_solution(space: Space, recording: Recording) -> Steps[Solution]:
    maze = space.maze
    route = [as_cell(maze, number) for number in recording.route]
    if not route:
        if (yield from solving(maze)).route:
            is_island = recording.verdict == "island"
            raise FaultError(text("verdict.island" if is_island else "code.missed"))
        return NO_ROUTE
    for cell, ahead in () if space.has_rules else pairwise(route):
        check_move(maze, cell, ahead)
        yield THINKING
    if route[0] != maze.start:
        raise FaultError(text("code.wrong_start", place=place(maze, route[0])), route[0])
    if space.has_rules:
        yield from _play_out(space, route)
    if route[-1] not in maze.goals:
        raise FaultError(text("code.wrong_end", place=place(maze, route[-1])), route[-1])
    return Solution(route, "loops" if recording.verdict == "loops" else "found")


def _play_out(space: Space, route: list[int]) -> Steps[None]:
    """Raises FaultError unless the rules allow moves that end on these cells, and they win."""
    problem = space.problem
    states = {problem.start}  # Two different moves can end on the same cell.
    for cell in route[1:]:
        onward = {ahead for state in states for ahead in problem.onward(state)}
        if not (following := {ahead for ahead in onward if ahead.cell == cell}):
            words = text("code.no_move", a=min(states).in_words(), b=text("code.cell", cell=cell))
            raise FaultError(words, space.number(min(states)))
        states = following
        yield THINKING
    if not any(map(problem.is_goal, states)):
        last = min(states)
        raise FaultError(text("code.does_not_win", state=last.in_words()), space.number(last))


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
