"""A learner's file: finding its algorithm, and telling its errors in its own lines."""

import inspect
import io
import json
import linecache
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import FrameType
from typing import Any, NamedTuple

from burrow.dice import Dice
from burrow.maze.maze import Maze
from burrow.messages import InputError, text
from burrow.sandbox import replies
from burrow.text_files import check_size, decode, is_binary

LARGEST_CODE = 2**20  # Bytes.
LINE_LIMIT = 2**31  # Python numbers no line this high.

_FILE = "<your code>"
_MOST_OUTPUT = 10_000  # Characters.
_MOST_FRAMES = 6
_DENSITY = 0.4  # For a generator that takes one.


class FaultError(Exception):
    """The algorithm broke a rule. `cell` is where, if that is known."""

    def __init__(self, message: str, cell: int | None = None) -> None:
        super().__init__(message)
        self.cell = cell


@dataclass(frozen=True)
class Program:
    function: Callable[..., Any]
    is_solver: bool

    def call(self, maze: Maze, seed: int) -> Any:
        if self.is_solver:
            return self.function(maze)
        extra = [_DENSITY] * (len(inspect.signature(self.function).parameters) == 3)
        return self.function(maze.grid, Dice(seed), *extra)


class Pulse(NamedTuple):
    """How code that is still running stands."""

    output: str
    line: int


class _CappedOutput(io.StringIO):
    def write(self, content: str) -> int:
        room = _MOST_OUTPUT - self.tell()
        if room >= 0:
            super().write(
                content if len(content) <= room else f"{content[:room]}\n{text('lab.output_cut')}"
            )
        return len(content)

    def close(self) -> None:
        """It is read after the code has ended, whatever that did."""


class _NoKeyboard(io.StringIO):
    def readline(self, _size: int | None = -1) -> str:  # type: ignore[override]
        raise EOFError(text("lab.no_input"))


@contextmanager
def own_streams() -> Iterator[io.StringIO]:
    """For a learner's code. It gives what is printed."""
    streams, output = (sys.stdin, sys.stdout, sys.stderr), _CappedOutput()
    sys.stdin, sys.stdout, sys.stderr = _NoKeyboard(), output, output
    try:
        yield output
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams


def pulse(frame: FrameType | None) -> str | None:
    """As JSON, from the frame that is running, if that is within the learner's code."""
    line = running_line(frame)
    if line is not None and isinstance(sys.stdout, _CappedOutput):
        return json.dumps(Pulse(sys.stdout.getvalue(), line))
    return None


def read_pulse(reply: str) -> Pulse:
    output, line = replies.read_fields(replies.parse(reply), 2)
    return Pulse(replies.read_text(output), replies.read_number(line, LINE_LIMIT))


def running_line(frame: FrameType | None) -> int | None:
    """The learner's innermost line among the calls that led to this frame."""
    lines = (line for at, line in traceback.walk_stack(frame) if at.f_code.co_filename == _FILE)
    return next(lines, None)


def code_in(data: bytes) -> str:
    check_size(len(data), LARGEST_CODE)
    if is_binary(data):
        raise InputError("error.not_code")
    return decode(data)


def load(code: str, seed: int) -> Program:
    """Run the file, and take its `solve` or `generate`; or else its last such function."""
    random.seed(seed)  # So that a second run, to look inside it, goes the same way.
    linecache.cache[_FILE] = (len(code), None, code.splitlines(keepends=True), _FILE)
    names: dict[str, Any] = {"__name__": "learner"}
    exec(compile(code, _FILE, "exec"), names)
    for name in ("solve", "generate"):
        if callable(names.get(name)) and getattr(names[name], "__module__", "") in (
            "learner",
            None,
        ):
            return Program(names[name], is_solver=name == "solve")
    for function in reversed(names.values()):
        if inspect.isfunction(function) and function.__module__ == "learner":
            parameters = list(inspect.signature(function).parameters)
            if parameters == ["maze"] or parameters[:2] == ["grid", "dice"]:
                return Program(function, is_solver=parameters == ["maze"])
    raise FaultError(text("lab.no_function"))


def describe(error: BaseException) -> tuple[str, int | None, str]:
    """One sentence, the learner's line if one is to blame, and the calls that led there."""
    if isinstance(error, SyntaxError) and error.filename == _FILE:
        line, reason = error.lineno, error.msg
        details = "".join(traceback.format_exception_only(error))
    else:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == _FILE]
        line, reason = frames[-1].lineno if frames else None, str(error)[:300]
        details = "".join(traceback.format_list(frames[-_MOST_FRAMES:]))
    if isinstance(error, RecursionError):
        reason = text("lab.too_deep")
    sentence = f"{type(error).__name__}: {reason}".removesuffix(": ")
    return text("lab.on_line", line=line, error=sentence) if line else sentence, line, details
