"""Read an algorithm's current line and variables at any of its steps.

An algorithm is a Python generator. While it is suspended at a `yield`, its frame holds the line
number and the local variables, so the algorithm needs no code to support the debugger. The probe
runs its own copy of the algorithm up to the wanted step, follows `yield from` down to the innermost
generator, and reads those frames. A generator cannot be copied or run backwards, so for an earlier
step the probe starts a new copy. Algorithms are deterministic, so each copy takes the same steps.
"""

import inspect
import linecache
import traceback
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple

from burrow.maze.sources import module_source
from burrow.maze.state import State
from burrow.maze.steps import THINK, VISIT, Steps
from burrow.maze.watching.frontier import Frontier, frontier_of
from burrow.maze.watching.scenes import SMALL
from burrow.maze.watching.tape import BATCH
from burrow.maze.watching.values import COLLECTIONS, SHOWN_TYPES, Value, identity_of, value_of
from burrow.work import Work


class StackSnapshot(NamedTuple):
    """A snapshot of an algorithm's call stack and variables, just after one of its steps."""

    calls: list[str]  # The names of the running functions, the outermost first.
    source: str  # The text of the file that holds the innermost function.
    line: int
    variables: list[Value]
    frontier: Frontier | None


class Probe:
    """Runs a private copy of an algorithm, to look inside it."""

    def __init__(self, start: Callable[[], Steps[Any]], size: int) -> None:
        """`start` makes a new copy of the algorithm, and `size` is the number of cells."""
        self._start, self._size = start, size
        self._steps: Steps[Any] | None = None
        self._position = 0
        self._visited: set[object] = set()  # Kept only for a small maze.

    def look(self, position: int) -> Work[StackSnapshot | None]:
        """Return a snapshot from just after this many visible steps, or None if there are fewer.

        The caller may abandon this work. The next call goes on from where it stopped.
        """
        if self._steps is None or position < self._position:
            self._steps, self._position, self._visited = self._start(), 0, set()
        while self._position < position:
            is_running = isinstance(self._steps, Iterator)  # A learner's function may not yield.
            wanted = min(position - self._position, BATCH)
            steps = list(islice(self._steps, wanted)) if is_running else []
            if not steps:
                self._steps = None
                return None
            # A learner's last step may be anything at all.
            shaped = [step for step in steps if isinstance(step, tuple) and len(step) == 3]
            self._position += len(steps) - sum([step[0] == THINK for step in shaped])
            if self._size <= SMALL:
                self._visited.update([identity_of(step[2]) for step in shaped if step[0] == VISIT])
            yield self._position / position
        return _snapshot(_frames(self._steps), self._size, self._visited)


def snapshot_of_error(error: BaseException, size: int) -> StackSnapshot | None:
    """Return a snapshot from the moment at which an algorithm raised this error."""
    places = list(traceback.walk_tb(error.__traceback__))
    snapshot = _snapshot((frame for frame, _ in places), size)
    lines = [line for frame, line in places if _source(frame)]
    return snapshot and snapshot._replace(line=lines[-1])


def variables_in(frames: Iterable[FrameType], size: int) -> tuple[dict[str, Any], list[Value]]:
    """Return the variables of these frames, and a description of those that can be shown."""
    variables: dict[str, Any] = {}
    for frame in frames:
        # List the variables in the order of the code. The order of `f_locals` varies with when it
        # was last read.
        known, code = frame.f_locals, frame.f_code
        for name in (*code.co_varnames, *code.co_cellvars, *code.co_freevars):
            if name in known:
                variables.setdefault(name, known[name])
    shown = [name for name in variables if isinstance(variables[name], SHOWN_TYPES) and name != "_"]
    shown.sort(key=lambda name: _is_many(variables[name]))  # Single values go first.
    return variables, [value_of(name, variables[name], size) for name in shown]


def _is_many(value: object) -> bool:
    return isinstance(value, COLLECTIONS) and not isinstance(value, State)


def _snapshot(
    calling: Iterable[FrameType], size: int, visited: Container[object] = ()
) -> StackSnapshot | None:
    frames = [frame for frame in calling if _source(frame)]
    if not frames:
        return None
    variables, values = variables_in(reversed(frames), size)
    source = _source(frames[-1])
    calls = [frame.f_code.co_name for frame in frames]
    frontier = frontier_of(source, variables, frames[-1].f_globals, size, visited)
    return StackSnapshot(calls, source, frames[-1].f_lineno, values, frontier)


def _frames(steps: Any) -> Iterator[FrameType]:
    """Yield the frames of nested generators, the outermost first.

    The way in is through `yield from`. Burrow's own wrappers pass steps on with a loop instead, and
    keep the inner generator in a variable named `steps`.
    """
    while inspect.isgenerator(steps) and (frame := steps.gi_frame):
        yield frame
        steps = steps.gi_yieldfrom or (None if _source(frame) else frame.f_locals.get("steps"))


def _source(frame: FrameType) -> str:
    """Return the source of a frame's file, or nothing for Burrow's code that is no algorithm."""
    module = frame.f_globals.get("__name__", "")
    if module.startswith("burrow."):
        return module_source(module)
    return "".join(linecache.getlines(frame.f_code.co_filename))
