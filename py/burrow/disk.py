"""Read files up to a size limit, and write them so that a failure loses nothing."""

import errno
import os
import shutil
from pathlib import Path

StrPath = str | os.PathLike[str]


def read_bytes(path: StrPath, largest: int) -> bytes:
    """Read at most `largest + 1` bytes, which lets the caller see that a file is too large."""
    with Path(path).open("rb") as file:
        return file.read(largest + 1)


def write_bytes(path: StrPath, content: bytes) -> None:
    """Write a temporary file and rename it to `path`, so a failure leaves the old file whole."""
    if Path(path).exists() and not Path(path).is_file():  # A pipe or device cannot be replaced.
        Path(path).write_bytes(content)
        return
    target = Path(path).resolve()
    temporary = target.with_name(f".burrow-{os.urandom(6).hex()}.tmp")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        temporary.write_bytes(content)
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        # Name the user's file in the error, and not the temporary one.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if temporary.exists():
            temporary.unlink()
