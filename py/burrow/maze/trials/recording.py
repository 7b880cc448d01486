"""What a learner's algorithm did: written down in the sandbox, and read back outside it."""

import json
import reprlib
from array import array
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from time import perf_counter

from burrow.maze.maze import Maze
from burrow.maze.problem import Problem
from burrow.maze.space import Space
from burrow.maze.steps import Solution
from burrow.maze.trials.algorithm import Algorithm, FaultError, load
from burrow.maze.trials.expansions import ExpansionCounter
from burrow.maze.trials.heuristics import check_heuristic
from burrow.maze.trials.rules import ACTIONS, as_cell, checked_step, most_steps
from burrow.messages import text
from burrow.sandbox import replies
from burrow.sandbox.program import LINE_LIMIT, describe, own_streams

_LONGEST_FAULT = 600  # Characters.
_HUGE = 2**31


@dataclass
class Recording:
    is_solver: bool = True
    # Three numbers for each step: the action's place in ACTIONS, the origin and the cell. Here and
    # below, a state is given by its number in a `Space`.
    steps: "array[int]" = field(default_factory=lambda: array("I"))
    route: "array[int]" = field(default_factory=lambda: array("I"))
    verdict: str = ""
    # The states that the sandbox's space expanded, in order. This decides the others' numbers.
    numbering: "array[int]" = field(default_factory=lambda: array("I"))
    expanded: "array[int]" = field(default_factory=lambda: array("I"))  # By the solver, in order.
    expansions: int = 0  # Their count, with any states that the solver has made up.
    has_borrowed: bool = False  # One of Burrow's own searches did the work.
    is_heuristic: bool = False  # The program is only a heuristic, which Burrow's A* has used.
    milliseconds: int = 0
    output: str = ""
    fault: str = ""  # What went wrong, if anything.
    place: int | None = None  # The cell or state at which it went wrong.
    line: int | None = None  # The program's line that raised an error.
    traceback: str = ""
    is_error: bool = False  # The code itself failed, as opposed to its answer.

    def to_json(self) -> str:
        packed = {k: replies.pack_numbers(v) for k, v in vars(self).items() if isinstance(v, array)}
        texts = {k: v[: replies.LONGEST_TEXT] for k, v in vars(self).items() if isinstance(v, str)}
        return json.dumps(vars(self) | packed | texts)


def longest_recording(maze: Maze) -> int:
    """The longest reply to accept, in characters: room for the numbers and the texts."""
    return 6 * most_steps(maze) * replies.NUMBER_ROOM + 4 * replies.TEXT_ROOM


def read_recording(reply: str, maze: Maze) -> Recording:
    """Raises InputError unless each field is of its type. The judge checks the steps and route."""
    get = replies.read(dict, replies.parse(reply)).get
    steps = replies.read_numbers(get("steps"), 3 * most_steps(maze))
    if len(steps) % 3:
        raise replies.bad_reply()
    return Recording(
        replies.read(bool, get("is_solver")),
        steps,
        replies.read_numbers(get("route"), most_steps(maze)),
        replies.read_text(get("verdict")),
        replies.read_numbers(get("numbering"), most_steps(maze)),
        replies.read_numbers(get("expanded"), most_steps(maze)),
        replies.read_number(get("expansions"), _HUGE),
        replies.read(bool, get("has_borrowed")),
        replies.read(bool, get("is_heuristic")),
        replies.read_number(get("milliseconds"), _HUGE),
        replies.read_text(get("output")),
        replies.read_text(get("fault"), _LONGEST_FAULT),
        None if get("place") is None else replies.read_number(get("place"), _HUGE),
        None if get("line") is None else replies.read_number(get("line"), LINE_LIMIT),
        replies.read_text(get("traceback")),
        replies.read(bool, get("is_error")),
    )


def record(code: str, maze: Maze, seed: int) -> str:
    """Run a solver on the maze, or a generator on its grid, and give the recording as JSON."""
    recording, space = Recording(), Space(maze)
    try:
        with own_streams() as output:
            algorithm = load(code, seed)
            recording.is_solver = algorithm.is_solver
            recording.is_heuristic = algorithm.kind == "heuristic"
            answer = _record_run(recording, algorithm, space, seed)
            if recording.is_heuristic:
                problem = Problem(maze.copy())
                check_heuristic(partial(algorithm.estimate, problem=problem), space)
            if algorithm.is_solver:
                _record_answer(recording, answer, maze)
    except FaultError as fault:
        recording.fault, recording.place = str(fault), fault.place
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Even sys.exit() must not end this Python.
        recording.fault, recording.line, recording.traceback = describe(error)
        recording.is_error = True
    recording.numbering.extend(islice(space.expanded, most_steps(maze)))
    recording.output = output.getvalue().rstrip()
    return recording.to_json()


def _record_run(recording: Recording, algorithm: Algorithm, space: Space, seed: int) -> object:
    """Keep the steps, and give what the function returns. A plain function has no steps."""
    counter, began = ExpansionCounter(space), perf_counter()
    try:
        with counter.installed():
            steps = counter.call(algorithm.call, space.maze.copy(), seed)
            is_generator = isinstance(steps, Generator)
            return _record_steps(recording, steps, space, counter) if is_generator else steps
    finally:
        recording.milliseconds = round(1000 * (perf_counter() - began))
        recording.expansions, recording.has_borrowed = len(counter.expanded), counter.has_borrowed
        recording.has_borrowed |= recording.is_heuristic and counter.has_used_estimates
        recording.expanded.extend(counter.numbers[: most_steps(space.maze)])


def _record_steps(
    recording: Recording, steps: object, space: Space, counter: ExpansionCounter
) -> object:
    limit = most_steps(space.maze)
    for _ in range(limit):
        try:
            yielded = counter.call(next, steps)
        except StopIteration as end:
            return end.value
        if step := checked_step(space, yielded, recording.is_solver):
            recording.steps.extend((ACTIONS.index(step[0]), step[1], step[2]))
    last = recording.steps[-1] if recording.steps else None
    key = "code.too_many_states" if space.has_rules else "code.too_many_steps"
    raise FaultError(text(key, count=limit), last)


def _record_answer(recording: Recording, answer: object, maze: Maze) -> None:
    route, verdict = answer if isinstance(answer, Solution) else (answer, "found")
    recording.verdict = str(verdict)
    if route is None:
        return
    if not isinstance(route, Iterable):
        raise FaultError(text("code.bad_answer", value=reprlib.repr(route)))
    cells = [as_cell(maze, cell) for cell in islice(route, most_steps(maze) + 1)]
    if len(cells) > most_steps(maze):
        raise FaultError(text("code.too_many_steps", count=most_steps(maze)))
    recording.route.extend(cells)
