"""Hexagons that stand on a point, with every odd row half a cell to the right."""

import math

from burrow.maze.grids.grid import Point, RowGrid

_RADIUS = 1 / math.sqrt(3)  # From the centre to a corner, in a hexagon that is one unit wide.
_ROW_PITCH = 1.5 * _RADIUS
_CORNERS = [(0, -1), (0.5, -0.5), (0.5, 0.5), (0, 1), (-0.5, 0.5), (-0.5, -0.5)]


class HexagonGrid(RowGrid):
    name = "hexagon"

    def __init__(self, width: int, height: int) -> None:
        extent = (width + 0.5 * (height > 1), height * _ROW_PITCH + _RADIUS / 2)
        super().__init__(width, height, extent)

    def _touching(self, cell: int) -> tuple[int, ...]:
        y, x = divmod(cell, self.width)
        right = x + y % 2  # The column of the neighbours to the upper and lower right.
        return (
            self._at(right, y - 1),
            self._at(x + 1, y),
            self._at(right, y + 1),
            self._at(right - 1, y + 1),
            self._at(x - 1, y),
            self._at(right - 1, y - 1),
        )

    def corners(self, cell: int) -> list[Point]:
        x, y = self.centre(cell)
        return [(x + dx, y + dy * _RADIUS) for dx, dy in _CORNERS]

    def centre(self, cell: int) -> Point:
        y, x = divmod(cell, self.width)
        return x + 0.5 + y % 2 / 2, _RADIUS + y * _ROW_PITCH

    def cell_at(self, point: Point) -> int:
        return self._closest(self._clamped(point[0] - 0.25, point[1] / _ROW_PITCH), point)
