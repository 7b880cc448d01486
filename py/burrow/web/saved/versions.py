"""The earlier versions of a learner's programs. Each is an entry, and stays until it is deleted."""

import zlib

from burrow.web.saved.kinds import VERSION
from burrow.web.saved.records import Version
from burrow.web.saved.store import Store


def version_name(program: str, code: str) -> str:
    """Return a version's name. It depends on the code alone, so equal code is kept only once."""
    return f"{program}@{len(code)}-{zlib.crc32(code.encode(errors='replace')):08x}"


def versions_of(store: Store, program: str) -> list[Version]:
    """Return the versions of a program, the latest first."""
    versions = (store.read(VERSION, name) for name in store.names(VERSION, f"{program}@"))
    return sorted(filter(None, versions), key=lambda each: (each.day, each.number), reverse=True)
