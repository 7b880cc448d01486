"""Reading and writing files, without ever harming one."""

import errno
import os
import shutil
from pathlib import Path

StrPath = str | os.PathLike[str]


def read_bytes(path: StrPath, largest: int) -> bytes:
    """At most one byte past the limit, which is enough for a reader to refuse it."""
    with Path(path).open("rb") as file:
        return file.read(largest + 1)


def write_bytes(path: StrPath, content: bytes) -> None:
    """Beside the file and then over it, so that a failure leaves the old one whole."""
    if Path(path).exists() and not Path(path).is_file():  # A pipe or a device.
        Path(path).write_bytes(content)
        return
    target = Path(path).resolve()
    draft = target.with_name(f".burrow-{os.urandom(6).hex()}.tmp")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft.write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
