"""Calls to Linux that Python has no functions for."""

import ctypes
import signal

_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_NO_NEW_PRIVS = 1, 4, 38


def call(function: str, *arguments: int | bytes) -> int:
    """Negative if it fails. Bytes go by address, and unused arguments are 0, as Linux demands."""
    values = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    unused = [ctypes.c_long(0)] * (5 - len(values))
    return int(ctypes.CDLL(None)[function](*values, *unused))


def prepare_process() -> None:
    """It ends with its parent, leaves no core dump, and may confine itself without being root."""
    call("prctl", _PR_SET_PDEATHSIG, signal.SIGKILL)
    call("prctl", _PR_SET_DUMPABLE, 0)
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1)
