"""Geometry: which cells touch, and where they lie. A grid knows nothing of walls.

A cell is an int. Its sides are numbered clockwise, and a set of sides is a byte with one bit a
side. Points are in units of about one cell, with y downward.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import compress

from burrow.dice import Dice

NOWHERE = -1

Point = tuple[float, float]


class Grid(ABC):
    """The cells of a maze and which are neighbours. Each subclass is one tiling.

    `rows` has the range of cells in each row, and `extent` is the width and height as drawn.
    """

    name: str
    stride = 1.0  # No two neighbours' centres are farther apart than this.

    def __init__(self, width: int, height: int, rows: list[range], extent: Point) -> None:
        self.width = width
        self.height = height
        self.rows = rows
        self.extent = extent
        self.size = rows[-1].stop
        self.present = bytearray([1]) * self.size  # 0 for a cell that a mask took away.
        self.inner_sides = self._find_inner_sides()  # The sides with a neighbour behind them.

    @abstractmethod
    def _touching(self, cell: int) -> tuple[int, ...]:
        """The cell behind each side, or NOWHERE at the rim."""

    @abstractmethod
    def corners(self, cell: int) -> Sequence[Point]:
        """Return a cell's corners, clockwise. Side `n` runs from corner `n` to the next."""

    @abstractmethod
    def centre(self, cell: int) -> Point: ...

    @abstractmethod
    def cell_at(self, point: Point) -> int:
        """Return the cell under a point. For a point outside the grid, return a cell near it."""

    def bend(self, cell: int, side: int) -> float:
        """Return a side's radius, negative if it curves anticlockwise, or 0 if it is straight."""
        return 0

    @cached_property
    def cells(self) -> Sequence[int]:
        """All the cells that a mask has not removed."""
        everything = range(self.size)
        return list(compress(everything, self.present)) if 0 in self.present else everything

    def around(self, cell: int) -> tuple[int, ...]:
        """The cell behind each side, whether or not a mask took it, or NOWHERE at the rim."""
        return self._around[cell]

    def across(self, cell: int, sides: int) -> list[int]:
        """Return the cells behind the sides whose bits are set in `sides`."""
        return [near for side, near in enumerate(self._around[cell]) if sides >> side & 1]

    def neighbours(self, cell: int) -> list[int]:
        """Return the cells that touch this one, whether or not a wall stands between."""
        return self.across(cell, self.inner_sides[cell])

    def neighbours_in(self, cell: int, states: list[int], state: int) -> list[int]:
        """Return the neighbours that are in this state. `states` has one for each cell."""
        return [near for near in self.neighbours(cell) if states[near] == state]

    def wander(self, cell: int, dice: Dice) -> Iterator[int]:
        """An endless random walk, beginning with this cell."""
        while True:
            yield cell
            cell = dice.choice(self.neighbours(cell))

    def facing_sides(self, cell: int, neighbour: int) -> tuple[int, int]:
        """Return the bit of the side that two neighbours share: in `cell`, and in `neighbour`."""
        return 1 << self.side(cell, neighbour), 1 << self.side(neighbour, cell)

    def facing_table(self) -> Mapping[int, tuple[int, int]] | None:
        """The answers of `facing_sides`, if they depend only on the difference of the two cells."""
        return None

    def side(self, cell: int, neighbour: int) -> int:
        """The side of `cell` that `neighbour` lies behind."""
        return self._around[cell].index(neighbour)

    def bridge_between(self, cell: int, other: int) -> int | None:
        """Return the bridge that a move between two cells passes beneath, or None."""
        return None

    def outer_sides(self, cell: int) -> list[int]:
        """Return the sides of a cell that have no neighbour behind them."""
        inner = self.inner_sides[cell]
        return [side for side in range(len(self.around(cell))) if not inner >> side & 1]

    def rim(self) -> list[int]:
        """The cells that have an outer side."""
        return [cell for cell in self.cells if self.outer_sides(cell)]

    def midpoint(self, cell: int, side: int) -> Point:
        corners = self.corners(cell)
        (x1, y1), (x2, y2) = corners[side], corners[(side + 1) % len(corners)]
        return (x1 + x2) / 2, (y1 + y2) / 2

    def points_along(self, cell: int, side: int, spacing: float) -> list[Point]:
        corners = self.corners(cell)
        return list(along(corners[side], corners[(side + 1) % len(corners)], spacing))

    def turn_to(self, cell: int, side: int, heading: Point) -> float:
        """The angle in degrees between a heading and the way out through a side."""
        turn = bearing(self.centre(cell), self.midpoint(cell, side)) - bearing((0, 0), heading)
        return round(abs((turn + 180) % 360 - 180), 3)

    def fewest_moves(self, cell: int, other: int) -> float:
        """A lower bound on the moves between two cells, whatever the walls."""
        return math.dist(self.centre(cell), self.centre(other)) / self.stride

    def remove(self, cell: int) -> None:
        """Take a cell away, as a mask does before anything is dug."""
        for near in self.neighbours(cell):
            self.inner_sides[near] &= ~(1 << self.side(near, cell))
        self.inner_sides[cell] = self.present[cell] = 0
        for cached in ("cells", "_inner_sides_list"):
            self.__dict__.pop(cached, None)

    @cached_property
    def _around(self) -> list[tuple[int, ...]]:
        return [self._touching(cell) for cell in range(self.size)]

    def _find_inner_sides(self) -> bytearray:
        return bytearray(
            sum([1 << side for side, near in enumerate(around) if near != NOWHERE])
            for around in self._around
        )


class RowGrid(Grid):
    """A grid of equal rows, in which the cell at x, y is `y * width + x`."""

    def __init__(self, width: int, height: int, extent: Point) -> None:
        rows = [range(y * width, (y + 1) * width) for y in range(height)]
        super().__init__(width, height, rows, extent)

    def _at(self, x: int, y: int) -> int:
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else NOWHERE

    def _clamped(self, x: float, y: float) -> int:
        return self._at(min(max(int(x), 0), self.width - 1), min(max(int(y), 0), self.height - 1))

    def _closest(self, guess: int, point: Point) -> int:
        nearby = [guess, *(near for near in self.around(guess) if near != NOWHERE)]
        return min(nearby, key=lambda cell: math.dist(self.centre(cell), point))


def bearing(origin: Point, target: Point) -> float:
    """Return the direction from one point to another, in degrees clockwise from east."""
    return math.degrees(math.atan2(target[1] - origin[1], target[0] - origin[0]))


def along(origin: Point, end: Point, spacing: float) -> Iterator[Point]:
    """Points on a line, both ends included, no farther apart than `spacing`."""
    (x1, y1), (x2, y2), count = origin, end, math.ceil(math.dist(origin, end) / spacing) or 1
    for n in range(count + 1):
        yield x1 + (x2 - x1) * n / count, y1 + (y2 - y1) * n / count
