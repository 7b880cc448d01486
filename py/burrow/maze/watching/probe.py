"""Looking inside a suspended generator, which knows its own line and variables."""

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


class Glimpse(NamedTuple):
    calls: list[str]  # The names of the running functions, the outermost first.
    source: str  # Of the innermost one's file.
    line: int
    variables: list[Value]
    frontier: Frontier | None


class Probe:
    """A generator cannot be copied or wound back, so for an earlier step it starts anew."""

    def __init__(self, start: Callable[[], Steps[Any]], size: int) -> None:
        self._start, self._size = start, size
        self._steps: Steps[Any] | None = None
        self._position = 0

    def look(self, position: int) -> Work[Glimpse | None]:
        """Just after the visible step of this number, from 1. It may be left unfinished."""
        if self._steps is None or position < self._position:
            self._steps, self._position = self._start(), 0
        while self._position < position:
            steps = list(islice(self._steps, min(position - self._position, BATCH)))
            if not steps:
                self._steps = None
                return None
            self._position += sum([step[0] != THINK for step in steps])
            yield self._position / position
        return _glimpse(self._steps, self._size)


def _glimpse(steps: Steps[Any], size: int) -> Glimpse | None:
    frames = [frame for frame in _frames(steps) if _source(frame)]
    if not frames:
        return None
    variables: dict[str, Any] = {}
    for frame in reversed(frames):
        # In the order of the code: that of `f_locals` depends on when it was last read.
        known, code = frame.f_locals, frame.f_code
        for name in (*code.co_varnames, *code.co_cellvars, *code.co_freevars):
            if name in known:
                variables.setdefault(name, known[name])
    source = _source(frames[-1])
    shown = [name for name in variables if isinstance(variables[name], SHOWN_TYPES) and name != "_"]
    shown.sort(key=lambda name: isinstance(variables[name], COLLECTIONS))  # The short ones first.
    values = [value_of(name, variables[name], size) for name in shown]
    calls = [frame.f_code.co_name for frame in frames]
    return Glimpse(calls, source, frames[-1].f_lineno, values, frontier_of(source, variables, size))


def _frames(steps: Any) -> Iterator[FrameType]:
    """Inwards, through `yield from`, or through a loop that passes another's steps on."""
    while inspect.isgenerator(steps) and (frame := steps.gi_frame):
        yield frame
        steps = steps.gi_yieldfrom or (None if _source(frame) else frame.f_locals.get("steps"))


def _source(frame: FrameType) -> str:
    """Empty for Burrow's plumbing, which is no part of an algorithm."""
    module = frame.f_globals.get("__name__", "")
    if module.startswith("burrow."):
        return module_source(module)
    return "".join(linecache.getlines(frame.f_code.co_filename))
