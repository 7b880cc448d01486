"""An audit hook that ends Python when code reaches for files, processes or the network.

It works on every system, and can say what was tried. But it lives in the same Python as the code,
so code that is written to escape can get round it. Only the kernel can stop that.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

# The beginnings of the names of audit events.
_FORBIDDEN = (
    *("os.", "shutil.", "tempfile.", "sqlite3.", "fcntl.", "msvcrt.", "winreg.", "_winapi."),
    *("subprocess.", "_posixsubprocess.", "pty.", "webbrowser.", "resource.", "socket.", "syslog."),
    *("ctypes.", "cpython.PyInterpreterState_New"),  # Either would lead past this hook.
)
_HARMLESS = ("os.putenv", "os.unsetenv")
_READING = ("open", "os.listdir", "os.scandir", "os.walk")
_WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

# These functions, and these modules, reach outside without an audit event.
_SILENT_FUNCTIONS = {"os": ("mkfifo", "mknod"), "_posixsubprocess": ("fork_exec",)}
_SILENT_MODULES = ("readline", "_dbm", "_gdbm", "_tkinter", "_posixshmem")


def forbid_outside(readable: list[Path], tell: Callable[[str], None]) -> None:
    """The hook ends the process, since the code could catch an exception and go on to pass."""
    end = os._exit

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if not _is_allowed(event, arguments, readable):
            try:
                names = [ascii(os.fspath(a)) for a in arguments if isinstance(a, str | Path)]
                tell(" ".join([event, *names[:1]]))
            finally:
                end(1)

    for module, functions in _SILENT_FUNCTIONS.items():
        with suppress(ImportError):
            audited = {name: partial(sys.audit, f"{module}.{name}") for name in functions}
            vars(import_module(module)).update(audited)
    sys.modules.update(dict.fromkeys(_SILENT_MODULES))  # type: ignore[arg-type]
    sys.addaudithook(hook)


def _is_allowed(event: str, arguments: tuple[Any, ...], readable: list[Path]) -> bool:
    if event not in _READING:
        return event in _HARMLESS or not event.startswith(_FORBIDDEN)
    if isinstance(arguments[0], int):  # The process has it open already.
        return True
    if event == "open" and (arguments[2] & _WRITING_FLAGS or {*(arguments[1] or "")} & {*"wax+"}):
        return False
    name = os.fsdecode(arguments[0] or ".")
    if name.startswith("<") and name.endswith(">"):
        raise FileNotFoundError(name)  # Python looks for "<your code>" to quote a syntax error.
    # A relative path may be relative to any open folder.
    return Path(name).is_absolute() and any(map(Path(name).resolve().is_relative_to, readable))
