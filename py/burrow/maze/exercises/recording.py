"""What a learner's algorithm did: written down in the sandbox, and read back outside it."""

import json
import reprlib
from array import array
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from itertools import islice

from burrow.maze.exercises.algorithm import Algorithm, FaultError, load
from burrow.maze.exercises.rules import ACTIONS, as_cell, checked_step, most_steps
from burrow.maze.maze import Maze
from burrow.maze.steps import Solution
from burrow.messages import text
from burrow.sandbox import replies
from burrow.sandbox.program import LINE_LIMIT, describe, own_streams

_LONGEST_FAULT = 600  # Characters.


@dataclass
class Recording:
    is_solver: bool = True
    # Three numbers for each step: the action's place in ACTIONS, the origin and the cell.
    steps: "array[int]" = field(default_factory=lambda: array("I"))
    route: "array[int]" = field(default_factory=lambda: array("I"))
    verdict: str = ""
    looked_at: int = 0  # Cells whose exits the solver asked for.
    output: str = ""
    fault: str = ""  # What went wrong, if anything.
    cell: int | None = None  # The cell at which it went wrong.
    line: int | None = None  # The program's line that raised an error.
    traceback: str = ""
    is_error: bool = False  # The code itself failed, as opposed to its answer.

    def to_json(self) -> str:
        packed = {name: replies.pack_numbers(vars(self)[name]) for name in ("steps", "route")}
        texts = {k: v[: replies.LONGEST_TEXT] for k, v in vars(self).items() if isinstance(v, str)}
        return json.dumps(vars(self) | packed | texts)


def longest_recording(maze: Maze) -> int:
    """The longest reply to accept, in characters: room for the steps, the route and the texts."""
    return 4 * most_steps(maze) * replies.NUMBER_ROOM + 4 * replies.TEXT_ROOM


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
        replies.read_number(get("looked_at"), maze.grid.size + 1),
        replies.read_text(get("output")),
        replies.read_text(get("fault"), _LONGEST_FAULT),
        None if get("cell") is None else replies.read_number(get("cell"), maze.grid.size),
        None if get("line") is None else replies.read_number(get("line"), LINE_LIMIT),
        replies.read_text(get("traceback")),
        replies.read(bool, get("is_error")),
    )


class _WatchedMaze(Maze):
    """A copy of the maze that the solver may change. It notes which cells are looked at."""

    def __init__(self, maze: Maze) -> None:
        vars(self).update(vars(maze.copy()))
        self.asked: set[int] = set()

    def exits(self, cell: int) -> list[int]:
        exits = super().exits(cell)
        self.asked.add(cell)
        return exits


# Python's error messages name the class, and a learner knows it as `Maze`.
_WatchedMaze.__name__ = _WatchedMaze.__qualname__ = "Maze"


def record(code: str, maze: Maze, seed: int) -> str:
    """Run a solver on the maze, or a generator on its grid, and give the recording as JSON."""
    recording = Recording()
    try:
        with own_streams() as output:
            algorithm = load(code, seed)
            recording.is_solver = algorithm.is_solver
            if algorithm.is_solver:
                _record_solver(recording, algorithm, maze, seed)
            else:
                _record_steps(recording, algorithm.call(maze, seed), maze)
    except FaultError as fault:
        recording.fault, recording.cell = str(fault), fault.cell
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Even sys.exit() must not end this Python.
        recording.fault, recording.line, recording.traceback = describe(error)
        recording.is_error = True
    recording.output = output.getvalue().rstrip()
    return recording.to_json()


def _record_solver(recording: Recording, algorithm: Algorithm, maze: Maze, seed: int) -> None:
    watched = _WatchedMaze(maze)
    answer = _record_steps(recording, algorithm.call(watched, seed), maze)
    recording.looked_at = len(watched.asked)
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


def _record_steps(recording: Recording, steps: object, maze: Maze) -> object:
    """Keep the steps, and give what the function returns. A plain function has no steps."""
    if not isinstance(steps, Generator):
        return steps
    for _ in range(most_steps(maze)):
        try:
            yielded = next(steps)
        except StopIteration as end:
            return end.value
        if step := checked_step(maze, yielded, recording.is_solver):
            recording.steps.extend((ACTIONS.index(step[0]), step[1], step[2]))
    last_cell = recording.steps[-1] if recording.steps else None
    raise FaultError(text("code.too_many_steps", count=most_steps(maze)), last_cell)
