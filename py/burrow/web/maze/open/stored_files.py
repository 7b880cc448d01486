"""Opened files that no link can hold: large mazes, and pictures that gave no maze to play."""

import base64
import zlib

from burrow.maze.playing.puzzle import Puzzle
from burrow.messages import InputError
from burrow.query import Query, encode_query
from burrow.web.saved.kinds import MAZE_FILE
from burrow.web.saved.store import Store
from burrow.work import Work

LONGEST_LINK = 8000  # Characters that browsers, mail and chat can be trusted to carry.


def puzzle_for(store: Store, packed: str) -> Puzzle:
    """The maze in its address if it fits there, or else its name on the shelf."""
    return Puzzle(data=packed) if len(packed) < LONGEST_LINK else Puzzle(file=_keep(store, packed))


def loading(store: Store, name: str) -> Work[str]:
    yield from store.loading([MAZE_FILE.key.format(name)])
    return _read(store, name)


def keep_picture(store: Store, data: bytes, choices: Query) -> str:
    """Gives the address that reads it again, in the same way."""
    name = _keep(store, base64.b64encode(data).decode())
    return encode_query(
        {"picture": name, **{key: value for key, value in choices.items() if value}}
    )


def picture(store: Store, name: str) -> bytes:
    try:
        return base64.b64decode(_read(store, name))
    except ValueError:
        raise InputError("error.not_on_shelf") from None


def _keep(store: Store, content: str) -> str:
    name = f"{zlib.crc32(content.encode()):08x}"
    store.write(MAZE_FILE, content, name)
    return name


def _read(store: Store, name: str) -> str:
    if content := store.read(MAZE_FILE, name):
        return content
    raise InputError("error.not_on_shelf")
