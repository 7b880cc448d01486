"""Read a binary micromouse file, which has a byte for each cell of a square maze.

The bytes run up each column in turn, from the bottom left. The low four bits of each are the cell's
walls, clockwise from the north. A mouse may have left its own notes in the other four.
"""

from math import isqrt

from burrow.maze.formats.readers.markers import Ends
from burrow.maze.formats.readers.results import Choices, Reading, Source
from burrow.maze.formats.readers.text.thin_text import (
    MICROMOUSE_SIDES,
    thin_maze,
    use_micromouse_ends,
)
from burrow.maze.gaps import border
from burrow.maze.grids.square import EAST, NORTH, SOUTH, WEST
from burrow.messages import InputError, text

_LENGTHS = [side * side for side in MICROMOUSE_SIDES]
_ALL_WALLS = 0b1111
# Even an empty maze has this many different bytes: four corners, four sides and the inside.
_FEWEST_VALUES = 9


def is_micromouse(data: bytes) -> bool:
    """Tell whether this is such a file, even a damaged one. The format has no signature."""
    if len(data) > 2 * max(_LENGTHS) or len(set(data)) < _FEWEST_VALUES:
        return False
    if max(data) <= _ALL_WALLS:
        return True
    # With the high bits in use, only a flawless maze can be told from text or a small picture.
    return len(data) in _LENGTHS and _Walls(data).is_enclosed() and not _Walls(data).first_clash()


def from_micromouse(data: bytes, choices: Choices) -> Reading:
    if choices.swap or choices.wall:
        raise InputError("error.thin_swap")
    if len(data) not in _LENGTHS:
        raise InputError("error.micromouse_length", count=len(data))
    walls = _Walls(data)
    if clash := walls.first_clash():
        raise InputError("error.micromouse_walls", x=clash[0], y=clash[1])
    side = walls.side
    maze, _ = thin_maze(
        side,
        side,
        lambda x, y: y == side or walls.has(x, y, NORTH),
        lambda x, y: x == side or walls.has(x, y, WEST),
    )
    ends = Ends()
    use_micromouse_ends(ends, side)
    notes = [text("read.thin"), ends.place(maze, choices)]
    return Reading(maze, notes, Source((side, side)), ends.doubt)


class _Walls:
    """The walls in a file, by column and row from the top left."""

    def __init__(self, data: bytes) -> None:
        self._data, self.side = data, isqrt(len(data))

    def has(self, x: int, y: int, direction: int) -> bool:
        return bool(self._data[x * self.side + self.side - 1 - y] >> direction & 1)

    def is_enclosed(self) -> bool:
        side = self.side
        return all(self.has(cell % side, cell // side, way) for cell, way in border(side, side))

    def first_clash(self) -> tuple[int, int] | None:
        """Return a cell that disagrees with a neighbour about the wall between them, if any."""
        for y in range(self.side):
            for x in range(self.side):
                if x and self.has(x, y, WEST) != self.has(x - 1, y, EAST):
                    return x, y
                if y and self.has(x, y, NORTH) != self.has(x, y - 1, SOUTH):
                    return x, y
        return None
