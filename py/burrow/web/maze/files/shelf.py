"""Opened mazes that are too large for a link. The latest few are kept in this browser."""

import zlib

from burrow.maze.playing.puzzle import Puzzle
from burrow.messages import InputError
from burrow.web.saved.kinds import MAZE_FILES
from burrow.web.saved.store import Store

LONGEST_LINK = 8000  # Characters that browsers, mail and chat can be trusted to carry.

_KEPT = 3


def puzzle_for(store: Store, packed: str) -> Puzzle:
    """The maze in its address if it fits there, or else its name on the shelf."""
    if len(packed) < LONGEST_LINK:
        return Puzzle(data=packed)
    name = f"{zlib.crc32(packed.encode()):08x}"
    others = [item for item in _all(store).items() if item[0] != name]
    store.write(MAZE_FILES, dict([(name, packed), *others][:_KEPT]))
    return Puzzle(file=name)


def get(store: Store, name: str) -> str:
    if packed := _all(store).get(name):
        return packed
    raise InputError("error.not_on_shelf")


def _all(store: Store) -> dict[str, str]:
    return store.read(MAZE_FILES) or {}
