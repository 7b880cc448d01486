"""The teacher's end of the process that runs one pupil's code.

Requests go to it as pickles. It answers each with one line of limited length, which is only ever
read as JSON. child.py is the other end.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import burrow
from burrow.cli.marking.child import CONFINED, FORBIDDEN, PARTLY_CONFINED
from burrow.messages import InputError, text
from burrow.sandbox import replies
from burrow.work import Work, no_work

# Burrow's folder may be in one of the teacher's, so it is on the path only for its own import.
CHILD_PROGRAM = (
    "import sys; sys.path.insert(0, sys.argv[1]); import burrow; del sys.path[0];"
    "sys.path += sys.argv[2:]; from burrow.cli.marking.child import serve; serve()"
)
_NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH")
_ENVIRONMENT = {
    "HOME": os.devnull,  # Or Python would ask the system for it, through a socket.
    "OPENBLAS_NUM_THREADS": "1",  # Each of NumPy's threads would count against the memory limit.
}
_LONGEST_ATTEMPT = 200  # Characters.


class StoppedError(Exception):
    """The pupil's process has ended without an answer. The text says why."""


class OutOfTimeError(StoppedError):
    """It has used all its time. What it had finished by then still counts."""


class Sandbox:
    def __init__(self, process: "subprocess.Popen[bytes]", code: str, seconds: int) -> None:
        assert process.stdin and process.stdout
        self._process, self._requests, self._replies = process, process.stdin, process.stdout
        self._seconds, self.seconds_used = seconds, 0.0
        self._send(code)
        self.is_fully_confined = self._wait_for_start() == CONFINED

    def record(self, function: Callable[..., str], *arguments: object, longest: int) -> Work[str]:
        """The recording of one run. Only the time that it takes counts against the limit."""
        timer = threading.Timer(self._seconds - self.seconds_used, self._process.kill)
        began = time.monotonic()
        timer.start()
        try:
            self._send((function, arguments))
            line = self._replies.readline(longest)
            if len(line) < longest and not line.endswith(b"\n"):
                self._process.wait()  # It has closed its end, so it is ending, or will be killed.
        finally:
            timer.cancel()
            self.seconds_used += time.monotonic() - began
        return no_work(self._reply_in(line))

    def _send(self, request: object) -> None:
        with suppress(OSError):  # The process has ended, which reading its reply will show.
            self._requests.write(pickle.dumps(request))
            self._requests.flush()

    def _wait_for_start(self) -> bytes:
        """The pupil's code has not run yet, so these lines are Python's or our own."""
        line = b""
        for line in self._replies:
            if line in (CONFINED, PARTLY_CONFINED):
                return line
        reason = line.decode(errors="replace").strip() or self._process.wait()
        raise InputError("error.no_sandbox", reason=reason)

    def _reply_in(self, line: bytes) -> str:
        if line.startswith(FORBIDDEN):
            attempt = line.removeprefix(FORBIDDEN)[:_LONGEST_ATTEMPT].decode(errors="replace")
            raise StoppedError(text("code.forbidden", attempt=attempt.strip()))
        if self.seconds_used >= self._seconds:
            raise OutOfTimeError(text("code.too_slow", count=self._seconds))
        if line.endswith(b"\n"):
            return line.decode(errors="replace")
        if self._process.returncode is None:
            raise StoppedError(str(replies.bad_reply()))
        if sys.platform == "linux" and self._process.returncode == -signal.SIGSYS:
            raise StoppedError(text("code.forbidden", attempt=text("code.forbidden_call")))
        raise StoppedError(text("code.crashed"))


@contextmanager
def sandbox_for(code: str, seconds: int) -> Iterator[Sandbox]:
    """Raises InputError if the process cannot be started, which is no fault of the pupil's."""
    packages = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
    paths = [Path(burrow.__file__).parents[1], *(Path(path).absolute() for path in packages)]
    kept = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
    # These flags keep the teacher's folders off Python's path, and stop it from writing bytecode.
    process = subprocess.Popen(
        [sys.executable, "-I", "-S", "-B", "-c", CHILD_PROGRAM, *paths],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=Path(sys.executable).anchor,
        env=kept | _ENVIRONMENT,
    )
    try:
        yield Sandbox(process, code, seconds)
    finally:
        process.kill()
        with suppress(OSError), process:  # Closing the pipe fails if a request is left in it.
            process.wait()
