"""Opened files that no link can hold: large mazes, and pictures that gave no maze to play."""

import base64
import zlib

from burrow.maze.playing.puzzle import OpenedPuzzle
from burrow.messages import InputError
from burrow.query import Query, encode_query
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
    yield from store.loading([MAZE_FILE.key.format(name)])
    return _read(store, name)


def keep_picture(store: Store, data: bytes, choices: Query) -> str:
    """Store a picture, and give the address that reads it again with the same choices."""
    name = _keep(store, base64.b64encode(data).decode())
    return encode_query(
        {"picture": name, **{key: value for key, value in choices.items() if value}}
    )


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
