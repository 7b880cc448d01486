"""A seccomp filter, with which Linux checks each system call of this process from then on.

The filter is a small program in classic BPF. A forbidden call kills the process, so the code
cannot catch the refusal and go on to pass. A call that is in no table fails as if Linux lacked it:
that is safe, and C libraries that try a new call then fall back on an old one.
"""

import ctypes
import errno
import fcntl
import os
import platform
import struct
import sys
import termios

from burrow.sandbox.confinement import libc
from burrow.sandbox.confinement.system_calls import ALLOWED, CHECKED, FORBIDDEN

# Each processor's column in the tables of calls, and the number by which seccomp knows it.
_PROCESSORS = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
_PR_SET_SECCOMP, _FILTER_MODE = 22, 2

_LOAD, _IF_EQUAL, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x45, 0x06  # Operations.
_NUMBER, _PROCESSOR, _ARGUMENTS = 0, 4, 16  # Offsets in the description of a call.
_ALLOW, _KILL, _FAIL = 0x7FFF0000, 0x80000000, 0x00050000  # Verdicts. _FAIL takes an error number.

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CLONE_THREAD = 0x10000
# Other commands could lock a file, or have signals sent to another process.
_FCNTL_COMMANDS = [fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC]

_Program = list[bytes]


def filter_system_calls() -> bool:
    """False on another processor, or if this Linux has no seccomp."""
    if platform.machine() not in _PROCESSORS or sys.maxsize < 2**32:
        return False
    program = _program(*_PROCESSORS[platform.machine()])
    instructions = ctypes.create_string_buffer(b"".join(program))
    header = struct.pack("HP", len(program), ctypes.addressof(instructions))
    return libc.call("prctl", _PR_SET_SECCOMP, _FILTER_MODE, header) == 0


def _program(column: int, processor: int) -> _Program:
    rules = {
        **dict.fromkeys(ALLOWED, _verdict(_ALLOW)),
        **dict.fromkeys(FORBIDDEN, _verdict(_KILL)),
        "open": _by_flags(1, _WRITING, if_any=_KILL, otherwise=_ALLOW),
        "openat": _by_flags(2, _WRITING, if_any=_KILL, otherwise=_ALLOW),
        "clone": _by_flags(0, _CLONE_THREAD, if_any=_ALLOW, otherwise=_KILL),
        "fcntl": _only_commands(_FCNTL_COMMANDS, errno.EINVAL),
        "ioctl": _only_commands([termios.FIOCLEX], errno.ENOTTY),
    }
    program = [_instruction(_LOAD, _PROCESSOR)]
    program += _when(_IF_EQUAL, processor, _by_number(rules, column))
    return program + _verdict(_KILL)  # A 32-bit call, whose number would mean something else.


def _by_number(rules: dict[str, _Program], column: int) -> _Program:
    program = [_instruction(_LOAD, _NUMBER)]
    for name, numbers in (ALLOWED | FORBIDDEN | CHECKED).items():
        if (number := numbers[column]) is not None:
            program += _when(_IF_EQUAL, number, rules[name])
    return program + _verdict(_FAIL | errno.ENOSYS)


def _by_flags(argument: int, flags: int, if_any: int, otherwise: int) -> _Program:
    return (
        _load_argument(argument) + _when(_IF_ANY_BIT, flags, _verdict(if_any)) + _verdict(otherwise)
    )


def _only_commands(commands: list[int], error: int) -> _Program:
    program = _load_argument(1)
    for command in commands:
        program += _when(_IF_EQUAL, command, _verdict(_ALLOW))
    return program + _verdict(_FAIL | error)


def _load_argument(index: int) -> _Program:
    """Its lower half, which is all that Linux reads of these flags and commands."""
    return [_instruction(_LOAD, _ARGUMENTS + 8 * index)]


def _when(test: int, value: int, then: _Program) -> _Program:
    return [_instruction(test, value, skip_if_false=len(then)), *then]


def _verdict(verdict: int) -> _Program:
    return [_instruction(_RETURN, verdict)]


def _instruction(operation: int, value: int, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", operation, 0, skip_if_false, value)
