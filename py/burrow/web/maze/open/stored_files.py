"""Opened files that no link can hold: large mazes, and pictures."""

import base64
import zlib

from burrow.maze.playing.puzzle import OpenedPuzzle
from burrow.messages import InputError
from burrow.web.address import LONGEST_LINK
from burrow.web.saved.kinds import MAZE_FILE
from burrow.web.saved.store import Store
from burrow.work import Work


def puzzle_for(store: Store, packed: str) -> OpenedPuzzle:
    """Put a packed maze into an address if it fits there, or else into the store."""
    if len(packed) < LONGEST_LINK:
        return OpenedPuzzle(data=packed)
    return OpenedPuzzle(file=_keep(store, packed))


def loading(store: Store, name: str) -> Work[str]:
    yield from store.loading([store.key_of(MAZE_FILE, name)])
    return _read(store, name)


def keep_file(store: Store, data: bytes) -> str:
    """Store a picture, or a text that gave no maze to play, and return its name."""
    return _keep(store, base64.b64encode(data).decode())


def picture(store: Store, name: str) -> bytes:
    try:
        return base64.b64decode(_read(store, name))
    except ValueError:
        raise InputError("error.file_not_stored") from None


def _keep(store: Store, content: str) -> str:
    name = f"{zlib.crc32(content.encode()):08x}"
    store.write(MAZE_FILE, content, name)
    return name


def _read(store: Store, name: str) -> str:
    if content := store.read(MAZE_FILE, name):
        return content
    raise InputError("error.file_not_stored")
