"""A learner's file: finding its algorithm, and telling its errors in its own lines."""

import inspect
import io
import linecache
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from burrow.messages import text

_FILE = "<your code>"
_MOST_OUTPUT = 10_000  # Characters.
_MOST_FRAMES = 6


class FaultError(Exception):
    """The algorithm broke a rule. `cell` is where, if that is known."""

    def __init__(self, message: str, cell: int | None = None) -> None:
        super().__init__(message)
        self.cell = cell


@dataclass(frozen=True)
class Program:
    function: Callable[..., Any]
    is_solver: bool


class CappedOutput(io.StringIO):
    def write(self, content: str) -> int:
        room = _MOST_OUTPUT - self.tell()
        if room >= 0:
            super().write(
                content if len(content) <= room else f"{content[:room]}\n{text('lab.output_cut')}"
            )
        return len(content)


def load(code: str) -> Program:
    """Run the file, and take its `solve` or `generate`; or else its last such function."""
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
    sentence = f"{type(error).__name__}: {reason}".removesuffix(": ")
    return text("lab.on_line", line=line, error=sentence) if line else sentence, line, details
