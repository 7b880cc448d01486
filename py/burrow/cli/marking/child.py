"""The process that runs one pupil's code. It confines itself first, and then only records."""

import os
import pickle
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import burrow.maze.trials.recording  # Importing it now costs none of the pupil's time.
from burrow.sandbox.confinement import audit

# Its first line is one of these two. Each later line is a recording, or begins with the third.
CONFINED, PARTLY_CONFINED, FORBIDDEN = b"confined\n", b"partly confined\n", b"forbidden "

_MOST_MEMORY = 2 * 2**30  # Bytes.


def serve() -> NoReturn:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    code = pickle.load(requests)
    readable = [Path(path).resolve() for path in (*sys.path, *burrow.__path__)]
    is_confined = _confine_by_kernel(readable)
    if "numpy" in code:  # Its start looks around the system, which the audit hook would forbid.
        with suppress(ImportError):
            import_module("numpy")

    def send(line: bytes) -> None:
        replies.write(line)
        replies.flush()

    audit.forbid_outside(readable, lambda attempt: send(FORBIDDEN + f"{attempt}\n".encode()))
    for stream in (0, 1, 2):  # What the code prints must not get among the replies.
        os.dup2(nowhere, stream)
    send(CONFINED if is_confined else PARTLY_CONFINED)
    while True:
        function, arguments = pickle.load(requests)
        send(f"{function(code, *arguments)}\n".encode())


def _confine_by_kernel(readable: list[Path]) -> bool:
    """As far as this system can. True if the kernel now enforces every rule."""
    if sys.platform != "linux":
        return False
    import resource

    from burrow.sandbox.confinement import landlock, libc, seccomp

    with suppress(ValueError):  # The limit is lower already.
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    libc.prepare_process()
    has_landlock = landlock.allow_only_reading(readable)
    return seccomp.filter_system_calls() and has_landlock
