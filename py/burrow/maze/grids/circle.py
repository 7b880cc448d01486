"""Rings around one middle cell. A ring doubles its number of cells when they would be too wide."""

import math
from itertools import accumulate, pairwise

from burrow.maze.grids.grid import NOWHERE, Grid, Point, bearing

_FIRST_RING = 6  # The number of cells around the middle one.
_WIDEST_CELL = 1.5  # A cell this many times wider than a ring is thick gets split in two.


class CircleGrid(Grid):
    """A grid whose rows are rings, from the middle outward. Each runs clockwise from the east.

    A cell's sides are its one or two outward arcs, and then its clockwise, inward and anticlockwise
    sides.
    """

    name = "circle"
    stride = 1.7

    def __init__(self, width: int, height: int) -> None:
        rings = (min(width, height) + 1) // 2
        counts = [1, _FIRST_RING][:rings]
        for ring in range(2, rings):
            too_wide = math.tau * ring / counts[-1] >= _WIDEST_CELL
            counts.append(counts[-1] * (2 if too_wide else 1))
        self._ring_of = [ring for ring, count in enumerate(counts) for _ in range(count)]
        rows = [range(*bounds) for bounds in pairwise(accumulate(counts, initial=0))]
        super().__init__(width, height, rows, (2 * rings, 2 * rings))

    def _touching(self, cell: int) -> tuple[int, ...]:
        ring, place = self._locate(cell)
        row, arcs = self.rows[ring], self._outward_arcs(ring)
        if ring + 1 < len(self.rows):
            outward = tuple(self.rows[ring + 1][place * arcs : (place + 1) * arcs])
        else:
            outward = (NOWHERE,) * arcs
        if ring == 0:
            return outward
        inner = self.rows[ring - 1]
        inward = inner[place * len(inner) // len(row)]
        return *outward, row[(place + 1) % len(row)], inward, row[place - 1]

    def corners(self, cell: int) -> list[Point]:
        ring, place = self._locate(cell)
        count, arcs = len(self.rows[ring]), self._outward_arcs(ring)
        outer = [self._point(ring + 1, (place + arc / arcs) / count) for arc in range(arcs + 1)]
        if ring == 0:
            return outer[:-1]
        return [*outer, self._point(ring, (place + 1) / count), self._point(ring, place / count)]

    def bend(self, cell: int, side: int) -> float:
        ring = self._ring_of[cell]
        arcs = self._outward_arcs(ring)
        if side < arcs:
            return ring + 1
        return -ring if side == arcs + 1 else 0

    def points_along(self, cell: int, side: int, spacing: float) -> list[Point]:
        """Return points along a side. If the side is an arc, they are pushed out onto it."""
        points, radius = super().points_along(cell, side, spacing), abs(self.bend(cell, side))
        middle = (len(self.rows), len(self.rows))
        return [self._point(radius, bearing(middle, at) / 360) if radius else at for at in points]

    def centre(self, cell: int) -> Point:
        ring, place = self._locate(cell)
        return self._point(ring + 0.5 if ring else 0, (place + 0.5) / len(self.rows[ring]))

    def cell_at(self, point: Point) -> int:
        x, y = point[0] - len(self.rows), point[1] - len(self.rows)
        row = self.rows[min(int(math.hypot(x, y)), len(self.rows) - 1)]
        return row[math.floor(math.atan2(y, x) / math.tau * len(row))]

    def _locate(self, cell: int) -> tuple[int, int]:
        """Return a cell's ring, and its place within that ring."""
        ring = self._ring_of[cell]
        return ring, cell - self.rows[ring].start

    def _outward_arcs(self, ring: int) -> int:
        """Return how many outward sides each cell of this ring has."""
        if ring + 1 < len(self.rows):
            return len(self.rows[ring + 1]) // len(self.rows[ring])
        return 1 if ring else _FIRST_RING

    def _point(self, radius: float, turns: float) -> Point:
        middle, angle = len(self.rows), turns * math.tau
        return middle + radius * math.cos(angle), middle + radius * math.sin(angle)
