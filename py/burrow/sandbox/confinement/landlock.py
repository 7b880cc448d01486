"""Landlock, with which a process on Linux 5.13 or later gives up its access to files for good."""

import os
import platform
import struct
import sys
from pathlib import Path

from burrow.sandbox.confinement import libc

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # System calls,
_OTHERWISE_NUMBERED = ("alpha", "ia64", "mips")  # except on these processors.
_PATH_BENEATH = 1
_READ_FILE, _READ_FOLDER = 1 << 2, 1 << 3
_EVERY_RIGHT = (1 << 13) - 1  # Of Landlock's first version. seccomp forbids what later ones added.

# Python's compiled modules load shared libraries from these places.
_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache")


def allow_only_reading(readable: list[Path]) -> bool:
    """Of these paths, what is beneath them, and shared libraries. False without Landlock."""
    if platform.machine().startswith(_OTHERWISE_NUMBERED):
        return False
    handled = struct.pack("=Q", _EVERY_RIGHT)
    if (ruleset := libc.call("syscall", _CREATE_RULESET, handled, len(handled))) < 0:
        return False
    for path in (*readable, *map(Path, _LIBRARIES), Path(sys.base_prefix, "lib")):
        if path.exists():
            descriptor = os.open(path, os.O_PATH)
            rights = _READ_FILE | _READ_FOLDER if path.is_dir() else _READ_FILE
            rule = struct.pack("=Qi", rights, descriptor)
            libc.call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, rule)
            os.close(descriptor)
    is_restricted = libc.call("syscall", _RESTRICT_SELF, ruleset) == 0
    os.close(ruleset)
    return is_restricted
