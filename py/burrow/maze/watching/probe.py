"""Read an algorithm's current line and variables at any of its steps.

An algorithm is a Python generator. While it is suspended at a `yield`, its frame holds the line
number and the local variables, so the algorithm needs no code to support the debugger. The probe
runs its own copy of the algorithm up to the wanted step, follows `yield from` down to the innermost
generator, and reads those frames. A generator cannot be copied or run backwards, so for an earlier
step the probe starts a new copy. Algorithms are deterministic, so each copy takes the same steps.
"""

import inspect
import linecache
from collections.abc import Callable, Iterator
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple

from burrow.maze.sources import module_source
from burrow.maze.steps import THINK, Steps
from burrow.maze.watching.frontier import Frontier, frontier_of
from burrow.maze.watching.tape import BATCH
from burrow.maze.watching.values import COLLECTIONS, SHOWN_TYPES, Value, value_of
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

    def look(self, position: int) -> Work[StackSnapshot | None]:
        """Return a snapshot from just after this many visible steps, or None if there are fewer.

        The caller may abandon this work. The next call goes on from where it stopped.
        """
        if self._steps is None or position < self._position:
            self._steps, self._position = self._start(), 0
        while self._position < position:
            steps = list(islice(self._steps, min(position - self._position, BATCH)))
            if not steps:
                self._steps = None
                return None
            self._position += sum([step[0] != THINK for step in steps])
            yield self._position / position
        return _snapshot(self._steps, self._size)


def _snapshot(steps: Steps[Any], size: int) -> StackSnapshot | None:
    frames = [frame for frame in _frames(steps) if _source(frame)]
    if not frames:
        return None
    variables: dict[str, Any] = {}
    for frame in reversed(frames):
        # List the variables in the order of the code. The order of `f_locals` varies with when it
        # was last read.
        known, code = frame.f_locals, frame.f_code
        for name in (*code.co_varnames, *code.co_cellvars, *code.co_freevars):
            if name in known:
                variables.setdefault(name, known[name])
    source = _source(frames[-1])
    shown = [name for name in variables if isinstance(variables[name], SHOWN_TYPES) and name != "_"]
    shown.sort(key=lambda name: isinstance(variables[name], COLLECTIONS))  # Single values go first.
    values = [value_of(name, variables[name], size) for name in shown]
    calls = [frame.f_code.co_name for frame in frames]
    frontier = frontier_of(source, variables, frames[-1].f_globals, size)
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
