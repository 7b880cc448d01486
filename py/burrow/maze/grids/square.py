"""Square cells. There may be a million, so neighbours come from arithmetic, not from a table."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from math import floor

from burrow.dice import Dice
from burrow.maze.grids.grid import Point, RowGrid

NORTH, EAST, SOUTH, WEST = range(4)
_ALL_SIDES = 0b1111


class SquareGrid(RowGrid):
    name = "square"

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height, (width, height))
        offsets = (-width, 1, width, -1)
        self._offsets_of = [
            [offset for side, offset in enumerate(offsets) if sides >> side & 1]
            for sides in range(16)
        ]
        # With this, one roll of twelve chooses as `dice.choice` would among one to four sides.
        self._offsets_by_roll = [
            [offset for offset in own for _ in range(12 // len(own))] for own in self._offsets_of
        ]
        # This maps the difference between two neighbours' numbers to a side. In a maze one cell
        # wide, a difference of 1 means south, so north and south come last and replace east and
        # west.
        self._side_of = {1: EAST, -1: WEST, -width: NORTH, width: SOUTH}
        self._facing = {
            step: (1 << side, 1 << (side + 2) % 4) for step, side in self._side_of.items()
        }

    def _touching(self, cell: int) -> tuple[int, ...]:
        y, x = divmod(cell, self.width)
        return self._at(x, y - 1), self._at(x + 1, y), self._at(x, y + 1), self._at(x - 1, y)

    def corners(self, cell: int) -> list[Point]:
        y, x = divmod(cell, self.width)
        return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]

    def centre(self, cell: int) -> Point:
        y, x = divmod(cell, self.width)
        return x + 0.5, y + 0.5

    def cell_at(self, point: Point) -> int:
        return self._clamped(*point)

    def around(self, cell: int) -> tuple[int, ...]:
        return self._touching(cell)

    def across(self, cell: int, sides: int) -> list[int]:
        return [cell + offset for offset in self._offsets_of[sides]]

    def neighbours(self, cell: int) -> list[int]:
        if self.inner_sides[cell] == _ALL_SIDES:
            return [cell - self.width, cell + 1, cell + self.width, cell - 1]
        return self.across(cell, self.inner_sides[cell])

    @cached_property
    def _inner_sides_list(self) -> list[int]:
        """In WebAssembly, an item of a list is read several times as fast as one of a bytearray."""
        return list(self.inner_sides)

    def neighbours_in(self, cell: int, states: list[int], state: int) -> list[int]:
        """Large mazes spend most of their time here, so the four sides are written out."""
        if self._inner_sides_list[cell] != _ALL_SIDES:
            return RowGrid.neighbours_in(self, cell, states, state)
        found, width = [], self.width
        if states[cell - width] == state:
            found.append(cell - width)
        if states[cell + 1] == state:
            found.append(cell + 1)
        if states[cell + width] == state:
            found.append(cell + width)
        if states[cell - 1] == state:
            found.append(cell - 1)
        return found

    def wander(self, cell: int, dice: Dice) -> Iterator[int]:
        offsets_by_roll, inner_sides = self._offsets_by_roll, self._inner_sides_list
        fraction = dice.fraction
        while True:
            yield cell
            cell += offsets_by_roll[inner_sides[cell]][floor(fraction() * 12.0)]

    def facing_sides(self, cell: int, neighbour: int) -> tuple[int, int]:
        return self._facing[neighbour - cell]

    def facing_table(self) -> Mapping[int, tuple[int, int]]:
        return self._facing

    def side(self, cell: int, neighbour: int) -> int:
        return self._side_of[neighbour - cell]

    def rim(self) -> list[int]:
        if self.size == 1:
            return [0]
        # A cell at the rim has some of its four inner sides (0x0f), but not all.
        return [found.start() for found in re.finditer(rb"[\x01-\x0e]", self.inner_sides)]

    def fewest_moves(self, cell: int, other: int) -> float:
        (y1, x1), (y2, x2) = divmod(cell, self.width), divmod(other, self.width)
        return abs(x1 - x2) + abs(y1 - y2)

    def _find_inner_sides(self) -> bytearray:
        def row(y: int) -> bytes:
            vertical = (y > 0) << NORTH | (y < self.height - 1) << SOUTH
            return bytes(
                vertical | (x > 0) << WEST | (x < self.width - 1) << EAST for x in range(self.width)
            )

        last = row(self.height - 1) if self.height > 1 else b""
        return bytearray(row(0) + row(1) * (self.height - 2) + last)
