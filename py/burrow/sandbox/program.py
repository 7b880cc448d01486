"""A learner's program: running it, capturing what it prints, and describing its errors."""

import io
import json
import linecache
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, NamedTuple

from burrow.messages import InputError, text
from burrow.sandbox import replies
from burrow.text_files import check_size, decode, is_binary

LARGEST_CODE = 2**20  # Bytes.
LINE_LIMIT = 2**31  # Python numbers no line this high.
MODULE_NAME = "learner"  # The `__name__` of a program.

_FILE = "<your code>"
_MOST_OUTPUT = 10_000  # Characters.
_MOST_FRAMES = 6


class Progress(NamedTuple):
    """What a program that is still running has printed, and the line that it is on."""

    output: str
    line: int


class _CappedOutput(io.StringIO):
    def write(self, content: str) -> int:
        room = _MOST_OUTPUT - self.tell()
        if room >= 0:
            super().write(
                content if len(content) <= room else f"{content[:room]}\n{text('code.output_cut')}"
            )
        return len(content)

    def close(self) -> None:
        """Stay open, since the output is read even if the program has closed `sys.stdout`."""


class _NoKeyboard(io.StringIO):
    def readline(self, _size: int | None = -1) -> str:  # type: ignore[override]
        raise EOFError(text("code.no_input"))


@contextmanager
def own_streams() -> Iterator[io.StringIO]:
    """Capture what a program prints, and refuse its calls to `input`."""
    streams, output = (sys.stdin, sys.stdout, sys.stderr), _CappedOutput()
    sys.stdin, sys.stdout, sys.stderr = _NoKeyboard(), output, output
    try:
        yield output
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams


def progress_at(frame: FrameType | None) -> str | None:
    """The program's progress as JSON, or None if the frame is not within a program."""
    line = running_line(frame)
    if line is not None and isinstance(sys.stdout, _CappedOutput):
        return json.dumps(Progress(sys.stdout.getvalue(), line))
    return None


def read_progress(reply: str) -> Progress:
    output, line = replies.read_fields(replies.parse(reply), 2)
    return Progress(replies.read_text(output), replies.read_number(line, LINE_LIMIT))


def running_line(frame: FrameType | None) -> int | None:
    """The learner's innermost line among the calls that led to this frame."""
    lines = (line for at, line in traceback.walk_stack(frame) if at.f_code.co_filename == _FILE)
    return next(lines, None)


def code_in(data: bytes) -> str:
    check_size(len(data), LARGEST_CODE)
    if is_binary(data):
        raise InputError("error.not_code")
    return decode(data)


def run_file(code: str, seed: int) -> dict[str, Any]:
    """Run a program's top level, and give the names that it has defined."""
    random.seed(seed)  # The debugger runs the program again, and needs the same steps.
    linecache.cache[_FILE] = (len(code), None, code.splitlines(keepends=True), _FILE)
    names: dict[str, Any] = {"__name__": MODULE_NAME}
    exec(compile(code, _FILE, "exec"), names)
    return names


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
        reason = text("code.too_deep")
    sentence = f"{type(error).__name__}: {reason}".removesuffix(": ")
    return text("code.on_line", line=line, error=sentence) if line else sentence, line, details
